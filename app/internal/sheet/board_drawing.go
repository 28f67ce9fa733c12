package sheet

import (
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

const coordinateRoom = 16

func (b board) draw(p *page, w worksheet) []rect {
	if b.kind == game.Classic {
		return b.drawSquare(p, w)
	}
	return b.drawTall(p, w)
}

// drawSquare puts the questions under the board, and the players beside it.
func (b board) drawSquare(p *page, w worksheet) []rect {
	area := p.take(min(p.free.H-186, 390))
	squares := area.CutLeft(area.H)
	squares.CutLeft(coordinateRoom)
	squares.CutBottom(coordinateRoom)
	b.drawSquares(p, squares, 0)
	area.CutLeft(10)
	area.CutBottom(coordinateRoom)
	w.nameplate(p, 1, area.CutTop(34))
	w.nameplate(p, 0, area.CutBottom(34))
	b.drawLegend(p, area.Inset(4))
	return p.free.Cells(2, 2, 6)
}

// drawLegend names the pieces in view, which at this size show little more than a number.
func (b board) drawLegend(p *page, at rect) {
	known := map[classic.Rank]unit{}
	for _, piece := range b.pieces {
		known[classic.Rank(piece.value)] = piece.unit
	}
	var units []unit
	for _, rank := range classic.Ranks() {
		if u, found := known[rank]; found {
			units = append(units, u)
		}
	}
	height := min(at.H/float32(max(1, len(units))), 26)
	at = at.Centre().Around(at.W, height*float32(len(units)))
	for _, u := range units {
		row := at.CutTop(height)
		p.badge(u.looks[0].Badge, false, row.CutLeft(16).Fit(1, 1))
		p.picture(u.looks[0].Face, row.CutLeft(height+6))
		p.write(p.words.Name(u.noun), style{size: 10}, row)
	}
}

// drawTall stands the board between its volcanos, with the questions beside it.
func (b board) drawTall(p *page, w worksheet) []rect {
	const plate = 32
	size := (p.free.H - 2*plate - coordinateRoom) / (junior.Rows + 2)
	area := p.free.CutLeft(size*junior.Cols + coordinateRoom)
	p.free.CutLeft(14)
	area.CutLeft(coordinateRoom)
	w.nameplate(p, junior.Purple, area.CutTop(plate))
	w.nameplate(p, junior.Orange, area.CutBottom(plate))
	drawVolcanos(p, b.eggs[junior.Purple], area.CutTop(size))
	drawVolcanos(p, b.eggs[junior.Orange], area.CutBottom(size))
	area.CutBottom(coordinateRoom)
	b.drawSquares(p, area, 1)
	return p.free.Cells(1, 5, 6)
}

func drawVolcanos(p *page, eggs junior.Eggs, at rect) {
	for i, cell := range at.Inset(3).Cells(len(eggs), 1, 4) {
		p.picture("volcano", cell.At(0.26, 0.66).Around(cell.H*0.66, cell.H*0.66))
		if eggs[i] != junior.NoEgg {
			p.put(look.VolcanoEgg(eggs[i]), cell.At(0.68, 0.5).Around(cell.H*0.9, cell.H*0.9))
		}
		p.badge(strconv.Itoa(i+1), false, cell.At(0.14, 0.18).Around(13, 13))
	}
}

func (b board) drawSquares(p *page, area rect, padding float32) {
	cols, rows := int(b.grid.Cols), int(b.grid.Rows)
	cells := area.Cells(cols, rows, 0)
	label := style{size: 11, bold: true, centred: true}
	for at := range b.grid.Squares() {
		cell := cells[(rows-1-int(at.Row))*cols+int(at.Col)]
		if b.kind == game.Classic && classic.Lake(at) {
			drawLake(p, cell)
		}
		p.box(widgets.Box{Edge: faint, Line: 0.5}, cell)
		if piece, found := b.pieces[at]; found {
			p.piece(piece.look(), cell.Inset(1.5+padding))
		}
		if at.Col == 0 {
			p.write(strconv.Itoa(int(at.Row)+1), label, cell.At(0, 0.5).Around(coordinateRoom, coordinateRoom).Moved(-coordinateRoom/2-1, 0))
		}
		if at.Row == 0 {
			p.write(columnName(int(at.Col)), label, cell.At(0.5, 1).Around(coordinateRoom, coordinateRoom).Moved(0, coordinateRoom/2))
		}
	}
	p.box(widgets.Box{Edge: ink, Line: 1.6, Radius: 2}, area)
}

func drawLake(p *page, cell rect) {
	p.box(widgets.Box{Fill: theme.RGB(0xE3F2FD)}, cell)
	for _, down := range []float32{0.25, 0.75} {
		p.way(widgets.River, cell.At(0.14, down), cell.At(0.86, down), cell.W/5)
	}
}

func columnName(col int) string { return string(rune('a' + col)) }
