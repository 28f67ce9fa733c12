package game

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// SetupError says which key of a setup cannot be played, and why.
type SetupError struct {
	Key    string // dotted, as "start.board"
	Line   int    // the line of a diagram or the item of a list, from 1; 0 for the key as a whole
	Reason string // in English
	Flaw   Flaw   // empty for a fault that only a typed file can have
}

// Flaw is a fault that a player can make in the window, as any language can word it.
type Flaw struct {
	Name       string
	Has, Limit int
}

// At builds the error for a key that has this flaw.
func (f Flaw) At(key, format string, args ...any) error {
	return &SetupError{Key: key, Reason: fmt.Sprintf(format, args...), Flaw: f}
}

func (e *SetupError) Error() string { return e.Key + ": " + e.Reason }

// BadSetup builds the error for a key as a whole.
func BadSetup(key, format string, args ...any) error {
	return Flaw{}.At(key, format, args...)
}

// ParseWord stores the choice that the text spells, whatever its letter case
// and outer spaces. Its error offers the nearest choice.
func ParseWord[T ~string](into *T, text []byte, choices ...T) error {
	word := strings.TrimSpace(string(text))
	quoted := make([]string, len(choices))
	nearest, fewestEdits := "", 1+max(1, len(word)/3)
	for i, choice := range choices {
		if strings.EqualFold(word, string(choice)) {
			*into = choice
			return nil
		}
		quoted[i] = fmt.Sprintf("%q", choice)
		if len(word) > 2*len(choice) || len(word) < 3 {
			continue
		}
		if edits := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(string(choice))); edits <= fewestEdits {
			nearest, fewestEdits = quoted[i], edits-1
		}
	}
	if nearest != "" {
		return fmt.Errorf("%.40q is not known; did you mean %s?", word, nearest)
	}
	return fmt.Errorf("%.40q is not one of %s", word, strings.Join(quoted, ", "))
}
