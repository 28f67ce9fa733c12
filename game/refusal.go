package game

import "fmt"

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
	Variant string // which of the rule's refusals this is, where it has several
	Limit   int    // the number that the rule sets, where the message gives one
	Message string // one short English sentence, fit to show a player
	// Secret is set when the reason tells something that only the player on turn knows.
	Secret bool
}

func (r *Refusal) Error() string { return r.Message }

// Refuse builds the refusal for this rule.
func (r Rule) Refuse(format string, args ...any) error {
	return Grounds{Rule: r}.Refuse(format, args...)
}

// Variant names one of the rule's several refusals.
func (r Rule) Variant(name string) Grounds { return Grounds{Rule: r, Variant: name} }

// Grounds is a refusal without its English message: all that it takes to word it in any language.
type Grounds struct {
	Rule    Rule
	Variant string
	Limit   int
}

// Refuse builds the refusal on these grounds.
func (g Grounds) Refuse(format string, args ...any) error {
	return &Refusal{Rule: g.Rule, Variant: g.Variant, Limit: g.Limit, Message: fmt.Sprintf(format, args...)}
}

// RefuseInSecret builds a refusal whose reason tells of a hidden piece or card.
func (g Grounds) RefuseInSecret(format string, args ...any) error {
	return &Refusal{Rule: g.Rule, Variant: g.Variant, Limit: g.Limit, Message: fmt.Sprintf(format, args...), Secret: true}
}

// CheckOpen refuses every action once the game is over.
func (s Status) CheckOpen() error {
	if s.Over() {
		return RuleGameOver.Refuse("The game is over.")
	}
	return nil
}
