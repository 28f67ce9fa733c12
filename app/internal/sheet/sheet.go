// Package sheet owns what is printed: the rules on one page, the chart of who
// beats whom, the setup grid, and worksheets with their answer keys.
//
// Each sheet is one page of PDF, drawn to survive a black-and-white
// photocopier. The same input always gives the same bytes. It knows no game: each
// meets Game, and draws its own part on a Page.
package sheet

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Game is what a game brings to its sheets. It is handed only its own setups and views.
type Game interface {
	Kind() game.Kind
	seating.Sides
	// Topics explains the game under its house rules.
	Topics(words.Language, game.Setup, settings.Numbering) []guide.Topic
	// Mascots stand to the left and the right of each sheet's title.
	Mascots() (left, right assets.Picture)
	// Kit is what a real table is laid with under the house rules.
	Kit(game.Setup, Options) Kit
	// Chart returns what draws who beats whom, or nil for a game with no battles.
	Chart() func(*Page, game.Setup)
	// Grid returns what draws a blank setup for the kit's pieces, or nil for a game with no army.
	Grid() func(*Page, []Supply)
	// DrawPosition fills a worksheet but for the areas that it returns, one for each question.
	DrawPosition(*Page, Subject) []widgets.Rect
	// Questions has enough to fill those areas, the most telling first. Zero ones are passed over.
	Questions(Subject) []Question
}

// Kit is what a family lays a real table with, which the window does by itself.
type Kit struct {
	Laying words.Key   // says how
	First  string      // the name of the seat that begins, if Laying has a {{.First}}
	Pieces []Supply    // each player's, if any
	Own    []words.Key // a line for each thing that the setup changes beyond its house rules' keys
}

// Supply is something to place, and how many of it.
type Supply struct {
	Look  widgets.Look
	Noun  words.Noun
	Count int
}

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
	words.Language
}

// Printer prints a sheet that needs only the house rules, as Rules, Chart and Grid do.
type Printer func(Game, game.Setup, Options) ([]byte, error)

// check refuses house rules that cannot be played, and so cannot be drawn.
func check(setup game.Setup) error {
	_, err := record.RulesOnly(setup).Begin(0)
	return err
}
