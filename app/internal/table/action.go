package table

import (
	"regexp"
	"strings"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// SpotsNamed turns words of an action, such as its squares, into spots' names.
func SpotsNamed(names ...string) []widgets.SpotName {
	spots := make([]widgets.SpotName, len(names))
	for i, name := range names {
		spots[i] = widgets.SpotName(name)
	}
	return spots
}

// SquaresOf lists the squares that an action names.
func SquaresOf(action game.Action) []widgets.SpotName {
	return SpotsNamed(square.FindAllString(string(action.Tidy()), -1)...)
}

var square = regexp.MustCompile(`\b[a-z]\d+\b`)

// Describe puts a move, a square or a verb briefly. A verb's message may give its last word as {{.To}}.
func Describe(w words.Language, action game.Action) string {
	parts := action.Words()
	switch from, to, moves := strings.Cut(parts[0], "-"); {
	case moves:
		return w.Say("study.action.move", words.Text("From", from), words.Text("To", to))
	case square.MatchString(from):
		return from
	}
	return w.Say(words.Key("study.action.verb."+parts[0]), words.Text("To", parts[len(parts)-1]))
}
