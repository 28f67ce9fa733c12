package widgets

import (
	"strconv"
	"strings"

	"dinotable/assets"
	"dinotable/theme"
)

// Board is a grid of squares in a wooden rim. Columns and rows count from the
// top left, whichever way a game lies on it.
type Board struct {
	Cols, Rows int
	Rim        float32
	Ground     theme.Colour
	Stream     int          // the column, counted from 1, that is a stream; 0 for none
	Ponds      [2]BoardCell // the top left of each pond of two by two; zero for none
	Lettered   bool         // coordinates on the rim
	Turned     bool         // the coordinates run from the far side
}

// BoardCell is a column and a row of a Board.
type BoardCell struct {
	Col, Row int
}

// Cell is the area of a square when the board fills an area.
func (b Board) Cell(area Rect, cell BoardCell) Rect {
	inner := area.Inset(b.Rim)
	w, h := inner.W/float32(b.Cols), inner.H/float32(b.Rows)
	return Rect{inner.X + w*float32(cell.Col), inner.Y + h*float32(cell.Row), w, h}
}

func (b Board) paint(p painter) {
	wood, water := theme.RGB(0x80502C), theme.RGB(0x7CCBEA)
	var svg strings.Builder
	svg.WriteString(Box{Fill: wood, Edge: theme.Outline, Radius: 18, Line: 3}.svg(p.Rect))
	svg.WriteString(Box{Fill: theme.Mix(b.Ground, theme.Outline, 0.2), Radius: 10}.svg(p.Inset(b.Rim - 1)))
	for i := range b.Cols * b.Rows {
		cell := BoardCell{i % b.Cols, i / b.Cols}
		ground := b.Ground
		if cell.Col+1 == b.Stream {
			ground = water
		}
		if (cell.Col+cell.Row)%2 == 0 {
			ground = theme.Mix(ground, theme.White, 0.22)
		}
		svg.WriteString(Box{Fill: ground, Radius: 8}.svg(b.Cell(p.Rect, cell).Inset(1)))
	}
	p.shapes("%s", svg.String())
	for row := 0; b.Stream > 0 && row < b.Rows; row++ {
		stone := b.Cell(p.Rect, BoardCell{b.Stream - 1, row}).Fit(1, 0.8).Scaled(0.72).Moved(float32(row%2*6-3), 0)
		p.put(Box{Fill: faded(theme.White, 0.55), Radius: 28}, stone.Inset(-6))
		p.put(Slab{theme.RGB(0xCFC8BA), 22}, stone)
	}
	for i, pond := range b.Ponds {
		if pond != (BoardCell{}) {
			at := b.Cell(p.Rect, pond)
			p.picture("lake", Rect{at.X, at.Y, 2 * at.W, 2 * at.H}, assets.Pose{Mirror: i > 0})
		}
	}
	if b.Lettered {
		b.paintCoordinates(p)
	}
}

func (b Board) paintCoordinates(p painter) {
	write := func(text string, at Rect) { p.put(Label{Text: text, Size: b.Rim * 0.68, Colour: theme.Cream}, at) }
	for col := range b.Cols {
		at, letter := b.Cell(p.Rect, BoardCell{col, b.Rows}), col
		if b.Turned {
			letter = b.Cols - 1 - col
		}
		write(string(rune('a'+letter)), at.CutTop(b.Rim-3))
	}
	for row := range b.Rows {
		at, number := b.Cell(p.Rect, BoardCell{-1, row}), b.Rows-row
		if b.Turned {
			number = row + 1
		}
		write(strconv.Itoa(number), at.CutRight(b.Rim-2))
	}
}
