// Package sheet owns what is printed: the rules on one page, the chart of who
// beats whom, the setup grid, worksheets with their answer keys, and kits to cut out.
//
// Each sheet is PDF, drawn to survive a black-and-white photocopier. The same
// input always gives the same bytes. It knows no game: each meets Game, and draws
// its own part on a Page.
package sheet

import (
	"fmt"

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
	// Cutouts is all that the game is played with on paper, under the house rules.
	Cutouts(game.Setup, Options) Parts
	// DrawPosition fills a worksheet but for the areas that it returns, one for each question.
	DrawPosition(*Page, Subject) []widgets.Rect
	// DrawPuzzle draws a small diagram in an area, and returns the room that is left for words.
	DrawPuzzle(*Page, Subject, widgets.Rect) widgets.Rect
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

// Printer prints a sheet that needs only the house rules, as Rules, Chart, Grid and Cutouts do.
type Printer func(Game, game.Setup, Options) ([]byte, error)

// HasChart reports whether a game has battles to chart.
func HasChart(g Game) bool { return g.Chart() != nil }

// Chart prints who beats whom under the house rules.
func Chart(g Game, setup game.Setup, o Options) ([]byte, error) {
	if !HasChart(g) {
		return nil, fmt.Errorf("%s has no battles, so it has no chart", g.Kind())
	}
	if err := check(setup); err != nil {
		return nil, err
	}
	p := begin(g, o, "sheet.chart.sort", o.Say("sheet.chart.title"), "")
	p.Paragraph(o.Say("sheet.chart.how"), 12)
	p.houseRules(setup)
	g.Chart()(p, setup)
	return p.finish()
}

// HasGrid reports whether a game's players set up an army.
func HasGrid(g Game) bool { return g.Grid() != nil }

// Grid prints one player's part of the board, blank, with the army to tick off.
func Grid(g Game, setup game.Setup, o Options) ([]byte, error) {
	if !HasGrid(g) {
		return nil, fmt.Errorf("%s has no army to set up, so it has no grid", g.Kind())
	}
	if err := check(setup); err != nil {
		return nil, err
	}
	p := begin(g, o, "sheet.grid.sort", o.Say("sheet.grid.title"), o.Say("sheet.grid.footnote"))
	p.nameLine()
	g.Grid()(p, g.Kit(setup, o).Pieces)
	return p.finish()
}

// TickOff fills the rest of the page with supplies, and a box to tick for each one placed.
func (p *Page) TickOff(supplies []Supply, columns, rows int) {
	title, s, band := p.Say("sheet.grid.tick"), Style{Size: 13, Bold: true}, p.Take(17)
	p.Write(title, s, band.CutLeft(p.width(title, s)+8))
	p.Line(Faint, 0.8, band.At(0, 0.55), band.At(1, 0.55))
	for i, at := range p.Free.Cells(columns, rows, 6)[:len(supplies)] {
		p.supply(supplies[i], at)
	}
}

func (p *Page) supply(s Supply, at rect) {
	at = at.Centre().Around(at.W, min(at.H, 60))
	p.Panel(at)
	at = at.Inset(4)
	p.Put(s.Look, at.CutLeft(min(at.H, 44)))
	at.CutLeft(5)
	p.Write(p.Name(s.Noun), Style{Size: 11, Bold: true}, at.CutTop(at.H*0.45))
	cols := max(8, (s.Count+2)/3)
	rows := (s.Count + cols - 1) / cols
	size := min(at.W/float32(cols), at.H/float32(rows))
	at.W, at.H = size*float32(cols), size*float32(rows)
	for _, box := range at.Cells(cols, rows, 0)[:s.Count] {
		p.Box(widgets.Box{Edge: Ink, Radius: 2, Line: 0.8}, box.Scaled(0.82))
	}
}

// check refuses house rules that cannot be played, and so cannot be drawn.
func check(setup game.Setup) error {
	_, err := record.RulesOnly(setup).Begin(0)
	return err
}
