package faceoff

import (
	"slices"
	"strconv"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Board is the squares as a worksheet's viewer knows them.
type Board struct {
	sheet.Subject
	Grid   game.Grid
	Pieces map[game.Square]Standing
	Lakes  []game.Square // which no piece enters
	// Ground draws a square in place of the plain one, and reports whether it has. It may be nil.
	Ground func(p *sheet.Page, at game.Square, cell widgets.Rect) bool
}

// Standing is a piece on the board.
type Standing struct {
	Unit
	Side  game.Seat
	Moved bool
	Odd   bool // its fights do not go by its unit alone, so none is asked about
}

func (s Standing) look() widgets.Piece { return s.Looks[s.Side] }

// SquaresOf lists where a side's pieces stand, row by row.
func (b Board) SquaresOf(side game.Seat) (squares []game.Square) {
	for at := range b.Grid.Squares() {
		if piece, found := b.Pieces[at]; found && piece.Side == side {
			squares = append(squares, at)
		}
	}
	return squares
}

// about words a message on the piece that stands on a square, as far as it is known.
func (b Board) about(at game.Square, key words.Key) string {
	piece := b.Pieces[at]
	return b.Say(key, b.Side("Side", piece.Side), words.Thing("Piece", piece.Noun), words.Text("Square", at.String()))
}

// Headcount asks how many pieces each side has.
func (b Board) Headcount() sheet.Question {
	first, second := b.Side("First", 0), b.Side("Second", 1)
	return sheet.Question{
		Ask:     b.Say("sheet.board.count", first, second),
		Picture: guide.Strip{widgets.Piece{Team: b.Players[0].Team}, widgets.Piece{Team: b.Players[1].Team}},
		Answer: b.Say("sheet.board.counted", first, second,
			words.Number("FirstHas", len(b.SquaresOf(0))), words.Number("SecondHas", len(b.SquaresOf(1)))),
	}
}

// CoordinateRoom is what the numbers take to the left of a board, and the letters under it.
const CoordinateRoom = 16

// Draw draws the squares with their coordinates, and each piece some padding inside its own.
func (b Board) Draw(p *sheet.Page, area widgets.Rect, padding float32) {
	cols, rows := int(b.Grid.Cols), int(b.Grid.Rows)
	cells := area.Cells(cols, rows, 0)
	label := sheet.Style{Size: 11, Bold: true, Centred: true}
	for at := range b.Grid.Squares() {
		cell := cells[(rows-1-int(at.Row))*cols+int(at.Col)]
		if slices.Contains(b.Lakes, at) {
			drawLake(p, cell)
		}
		if b.Ground == nil || !b.Ground(p, at, cell) {
			p.Box(widgets.Box{Edge: sheet.Faint, Line: 0.5}, cell)
		}
		if piece, found := b.Pieces[at]; found {
			p.Piece(piece.look(), cell.Inset(1.5+padding))
		}
		if at.Col == 0 {
			p.Write(strconv.Itoa(int(at.Row)+1), label, cell.At(0, 0.5).Around(CoordinateRoom, CoordinateRoom).Moved(-CoordinateRoom/2-1, 0))
		}
		if at.Row == 0 {
			p.Write(columnName(int(at.Col)), label, cell.At(0.5, 1).Around(CoordinateRoom, CoordinateRoom).Moved(0, CoordinateRoom/2))
		}
	}
	p.Box(widgets.Box{Edge: sheet.Ink, Line: 1.6, Radius: 2}, area)
}

// DrawLegend names the pieces in view, which at this size show little more than a number.
func (b Board) DrawLegend(p *sheet.Page, army Army, at widgets.Rect) {
	known := map[words.Noun]bool{}
	for _, piece := range b.Pieces {
		known[piece.Noun] = true
	}
	units := slices.DeleteFunc(slices.Clone(army.Units), func(u Unit) bool { return !known[u.Noun] })
	height := min(at.H/float32(max(1, len(units))), 26)
	at = at.Centre().Around(at.W, height*float32(len(units)))
	for _, u := range units {
		row := at.CutTop(height)
		p.Badge(u.Looks[0].Badge, false, row.CutLeft(16).Fit(1, 1))
		p.Picture(u.Looks[0].Face, row.CutLeft(height+6))
		p.Write(p.Name(u.Noun), sheet.Style{Size: 10}, row)
	}
}

func drawLake(p *sheet.Page, cell widgets.Rect) {
	p.Box(widgets.Box{Fill: theme.RGB(0xE3F2FD)}, cell)
	for _, down := range []float32{0.25, 0.75} {
		p.Way(widgets.River, cell.At(0.14, down), cell.At(0.86, down), cell.W/5)
	}
}

// Home lists a side's squares in the order of a formation's cells. The second
// side sits across the table, so its formation is turned half round.
func Home(board game.Grid, side game.Seat) []game.Square {
	squares := make([]game.Square, formation.Rows*board.Cols)
	for cell := range squares {
		at := formation.SquareOf(cell, len(squares))
		if side != 0 {
			at = game.Square{Col: board.Cols - 1 - at.Col, Row: board.Rows - 1 - at.Row}
		}
		squares[cell] = at
	}
	return squares
}

// DrawHomeRows draws blank rows as their owner sees them, with both teams' coordinates.
func DrawHomeRows(p *sheet.Page, grid game.Grid, rows int, area widgets.Rect) {
	const edge = 20
	cols := int(grid.Cols)
	board := area.Centre().Around(area.W-2*edge, area.H-3*edge).Fit(float32(cols), float32(rows)).Moved(0, -edge/2)
	label := sheet.Style{Size: 11, Bold: true, Centred: true}
	p.Write(p.Say("sheet.grid.front"), sheet.Style{Size: 10, Centred: true}, board.At(0.5, 0).Around(area.W, edge).Moved(0, -edge/2))
	cells := board.Cells(cols, rows, 0)
	for _, cell := range cells {
		p.Box(widgets.Box{Edge: sheet.Ink, Line: 0.8}, cell)
	}
	p.Box(widgets.Box{Edge: sheet.Ink, Line: 2.2, Radius: 2}, board)
	for side := range game.Seat(2) {
		// The second team sits opposite, so its coordinates run the other way.
		turned := func(n, last int) int { return [2]int{n, last - n}[side] }
		across := [2]float32{board.X - edge/2 - 2, board.X + board.W + edge/2 + 2}[side]
		down := board.Y + board.H + edge*(0.6+0.9*float32(side))
		p.Piece(widgets.Piece{Team: p.Game.Team(side)}, widgets.Point{X: across, Y: down}.Around(edge, edge))
		for row := range rows {
			number := turned(rows-1-row, int(grid.Rows)-1) + 1
			p.Write(strconv.Itoa(number), label, widgets.Point{X: across, Y: cells[row*cols].Centre().Y}.Around(edge, edge))
		}
		for col := range cols {
			p.Write(columnName(turned(col, cols-1)), label, widgets.Point{X: cells[col].Centre().X, Y: down}.Around(edge, edge))
		}
	}
}

func columnName(col int) string { return string(rune('a' + col)) }
