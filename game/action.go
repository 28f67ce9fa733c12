package game

import (
	"fmt"
	"strings"
)

// Action is one choice of a player in its text form, such as "e4-e5" or "draw 2".
type Action string

// Word processors turn a typed hyphen into a dash.
var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-")

// Tidy returns the action as the rules write it: lower case, single spaces,
// and none around a hyphen.
func (a Action) Tidy() Action {
	if !strings.ContainsFunc(string(a), mayNeedTidying) { // as with most actions of a save
		return a
	}
	text := strings.Join(strings.Fields(strings.ToLower(dashes.Replace(string(a)))), " ")
	return Action(strings.ReplaceAll(strings.ReplaceAll(text, " -", "-"), "- ", "-"))
}

func mayNeedTidying(r rune) bool { return r != '-' && (r < '0' || r > '9') && (r < 'a' || r > 'z') }

// Words splits the tidied action at its spaces.
func (a Action) Words() []string { return strings.Fields(string(a.Tidy())) }

// Rule names the rule behind a refusal. Where a house rule is the cause, it is
// that rule's key.
type Rule string

// Rules that several games refuse by.
const (
	RuleNotation    Rule = "notation"
	RuleGameOver    Rule = "game_over"
	RuleTurnOrder   Rule = "turn_order"
	RuleOwnPiece    Rule = "own_piece"
	RuleImmobile    Rule = "immobile"
	RuleOneStep     Rule = "one_step"
	RuleOwnOccupied Rule = "occupied"
)

// Refusal is the error for an action that the rules do not allow.
type Refusal struct {
	Rule    Rule
	Message string // one short sentence, fit to show a player
	// Secret is set when the reason tells something that only the player on turn knows.
	Secret bool
}

func (r *Refusal) Error() string { return r.Message }

// Refuse builds the refusal for this rule.
func (r Rule) Refuse(format string, args ...any) error {
	return &Refusal{Rule: r, Message: fmt.Sprintf(format, args...)}
}

// RefuseInSecret builds a refusal whose reason tells of a hidden piece or card.
func (r Rule) RefuseInSecret(format string, args ...any) error {
	return &Refusal{Rule: r, Message: fmt.Sprintf(format, args...), Secret: true}
}

// CheckOpen refuses every action once the game is over.
func (s Status) CheckOpen() error {
	if s.Over() {
		return RuleGameOver.Refuse("The game is over.")
	}
	return nil
}
