package game

import "strings"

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
