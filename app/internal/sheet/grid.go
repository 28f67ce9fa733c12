package sheet

import (
	"fmt"
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// HasGrid reports whether a game's players set up an army.
func HasGrid(kind game.Kind) bool { return kind != game.Magajaja }

// Grid prints one side's four rows, blank, with the army to tick off.
func Grid(setup game.Setup, o Options) ([]byte, error) {
	kind := setup.Kind()
	if !HasGrid(kind) {
		return nil, fmt.Errorf("%s has no army to set up, so it has no grid; quest, triumph and classic do", kind)
	}
	if err := check(setup); err != nil {
		return nil, err
	}
	p := begin(kind, o, "sheet.grid.sort", o.Language.Say("sheet.grid.title"), o.Language.Say("sheet.grid.footnote"))
	p.nameLine()
	var supplies []supply
	for _, u := range armyOf(setup, o.Numbering).units {
		supplies = append(supplies, supply{u.looks[0], u.noun, u.count})
	}
	columns, rows := 3, 4
	if kind == game.Classic {
		p.paragraph(o.Language.Say("sheet.grid.how_field"), 11)
		p.homeRows(kind, classic.Grid(), p.take(296))
	} else {
		columns, rows = 2, 5
		p.paragraph(o.Language.Say("sheet.grid.how_valley"), 11)
		p.homeRows(kind, junior.Grid(), p.take(p.free.H-316))
		p.blankEggs(p.take(56))
		for _, egg := range []junior.Egg{junior.Stolen, junior.Nest, junior.Meteorite} {
			supplies = append(supplies, supply{look.VolcanoEgg(egg), words.Egg(egg), 1})
		}
	}
	p.section(o.Language.Say("sheet.grid.tick"))
	for i, at := range p.free.Cells(columns, rows, 6)[:len(supplies)] {
		p.supply(supplies[i], at)
	}
	return p.finish()
}

// homeRows draws the rows as their owner sees them, with both teams' coordinates.
func (p *page) homeRows(kind game.Kind, grid game.Grid, area rect) {
	const rows, edge = 4, 20
	cols := int(grid.Cols)
	board := area.Centre().Around(area.W-2*edge, area.H-3*edge).Fit(float32(cols), rows).Moved(0, -edge/2)
	label := style{size: 11, bold: true, centred: true}
	p.write(p.words.Say("sheet.grid.front"), style{size: 10, centred: true}, board.At(0.5, 0).Around(area.W, edge).Moved(0, -edge/2))
	cells := board.Cells(cols, rows, 0)
	for _, cell := range cells {
		p.box(widgets.Box{Edge: ink, Line: 0.8}, cell)
	}
	p.box(widgets.Box{Edge: ink, Line: 2.2, Radius: 2}, board)
	for side := range game.Seat(2) {
		// The second team sits opposite, so its coordinates run the other way.
		turned := func(n, last int) int { return [2]int{n, last - n}[side] }
		across := [2]float32{board.X - edge/2 - 2, board.X + board.W + edge/2 + 2}[side]
		down := board.Y + board.H + edge*(0.6+0.9*float32(side))
		p.piece(widgets.Piece{Team: look.Team(kind, side)}, point{X: across, Y: down}.Around(edge, edge))
		for row := range rows {
			number := turned(rows-1-row, int(grid.Rows)-1) + 1
			p.write(strconv.Itoa(number), label, point{X: across, Y: cells[row*cols].Centre().Y}.Around(edge, edge))
		}
		for col := range cols {
			p.write(columnName(turned(col, cols-1)), label, point{X: cells[col].Centre().X, Y: down}.Around(edge, edge))
		}
	}
}

func (p *page) blankEggs(at rect) {
	for _, cell := range at.Row(3, 100, 10) {
		p.picture("volcano", cell.CutLeft(48))
		egg := cell.Centre()
		p.pen(ink, 1)
		p.pdf.Ellipse(float64(egg.X), float64(egg.Y), 21, 27, 0, "D")
	}
}

// supply is something to place, and how many of it.
type supply struct {
	look  widgets.Look
	noun  words.Noun
	count int
}

func (p *page) supply(s supply, at rect) {
	at = at.Centre().Around(at.W, min(at.H, 60))
	p.panel(at)
	at = at.Inset(4)
	p.put(s.look, at.CutLeft(min(at.H, 44)))
	at.CutLeft(5)
	p.write(p.words.Name(s.noun), style{size: 11, bold: true}, at.CutTop(at.H*0.45))
	cols := max(8, (s.count+2)/3)
	rows := (s.count + cols - 1) / cols
	size := min(at.W/float32(cols), at.H/float32(rows))
	at.W, at.H = size*float32(cols), size*float32(rows)
	for _, box := range at.Cells(cols, rows, 0)[:s.count] {
		p.box(widgets.Box{Edge: ink, Radius: 2, Line: 0.8}, box.Scaled(0.82))
	}
}
