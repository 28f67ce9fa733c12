package sheet

import (
	"fmt"

	"dinotable/game"
	"dinotable/widgets"
)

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
