// Package sheet owns what is printed: the rules on one page, the chart of who
// beats whom, the setup grid, and worksheets with their answer keys.
//
// Each sheet is one page of PDF, drawn to survive a black-and-white
// photocopier. The same input always gives the same bytes.
package sheet

import (
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Paper is a size of paper. The empty Paper is A4.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// UnmarshalText reads "a4" or "letter".
func (p *Paper) UnmarshalText(text []byte) error { return game.ParseWord(p, text, A4, Letter) }

// Options holds what any sheet may be asked for.
type Options struct {
	Paper     Paper
	Numbering settings.Numbering
	Language  words.Language
}

// check refuses house rules that cannot be played, and so cannot be drawn.
func check(setup game.Setup) error {
	_, err := record.RulesOnly(setup).Begin(0)
	return err
}
