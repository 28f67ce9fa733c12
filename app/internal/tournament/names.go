package tournament

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dinotable/app/internal/words"
	"dinotable/game/record"
)

// nameError says, in any language, why a list of names will not do.
type nameError struct {
	key   words.Key
	name  string
	limit int
}

func (e nameError) Error() string { return e.In(words.English) }

func (e nameError) In(w words.Language) string {
	return w.Say(e.key, words.Text("Name", e.name), words.Number("Limit", e.limit))
}

var listMarker = regexp.MustCompile(`^(?:\d{1,2}[.):\t]|[-*•–·][ \t])[ \t]*`)

// AddNames adds to a list the names that were typed or pasted: one to a line, or all on one with commas or
// semicolons between them. A line may be numbered or bulleted, or be a spreadsheet's cells for one pupil.
func AddNames(list []record.Name, text string) ([]record.Name, error) {
	if len(text) > MostPlayers*record.MaxName*8 {
		return nil, nameError{key: "tournament.names.too_many", limit: MostPlayers}
	}
	between := "\r\n\u2028\v"
	if text = strings.Trim(text, " \t\ufeff"+between); !strings.ContainsAny(text, between) {
		between = ",;"
	}
	all := slices.Clone(list)
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(between, r) }) {
		var name record.Name
		if line = strings.Trim(listMarker.ReplaceAllString(strings.TrimSpace(line), ""), " \t,;"); name.UnmarshalText([]byte(line)) != nil {
			return nil, nameError{"tournament.names.too_long", string([]rune(line)[:20]), record.MaxName}
		}
		if name != "" {
			all = append(all, name)
		}
	}
	if len(all) == len(list) {
		return nil, nameError{key: "tournament.names.nobody"}
	}
	if _, err := checkNames(all); err != nil {
		return nil, err
	}
	return all, nil
}

// checkNames also counts, from 1, to the name that is at fault.
func checkNames(names []record.Name) (item int, err error) {
	seen := map[string]bool{}
	for i, name := range names {
		plain := norm.NFC.String(strings.ToLower(string(name)))
		switch {
		case i == MostPlayers:
			return i + 1, nameError{key: "tournament.names.too_many", limit: MostPlayers}
		case name == "":
			return i + 1, nameError{key: "tournament.names.nobody"}
		case seen[plain]:
			return i + 1, nameError{key: "tournament.names.twice", name: string(name)}
		}
		seen[plain] = true
	}
	return 0, nil
}
