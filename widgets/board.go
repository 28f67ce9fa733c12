package widgets

import (
	"fmt"
	"strconv"
	"strings"

	"dinotable/assets"
	"dinotable/theme"
)

// Board is a grid of squares with a sandy path round it. Columns and rows count from the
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
	path := theme.RGB(0xE3C78F)
	p.shapes("%s%s%s",
		Box{Fill: path, Edge: theme.Outline, Radius: min(18, b.Rim*1.5), Line: 3}.svg(p.Rect),
		Box{Fill: theme.Mix(b.Ground, theme.Outline, 0.35), Radius: 3}.svg(p.Inset(b.Rim-1.5)),
		b.squares(p.Rect))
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

// squares are mown light and dark, with here and there a tuft or a daisy.
func (b Board) squares(area Rect) string {
	var svg strings.Builder
	svg.WriteString(Box{Fill: b.Ground}.svg(area.Inset(b.Rim)))
	for i := range b.Cols * b.Rows {
		cell := BoardCell{i % b.Cols, i / b.Cols}
		at, ground := b.Cell(area, cell), b.Ground
		if cell.Col+1 == b.Stream {
			svg.WriteString(Box{Fill: theme.RGB(0x7CCBEA)}.svg(at))
			continue
		}
		if (cell.Col+cell.Row)%2 == 0 {
			ground = theme.Mix(ground, theme.White, 0.2)
			svg.WriteString(Box{Fill: ground}.svg(at))
		}
		spot := at.At(0.22+float32(i*7%5)*0.14, 0.3+float32(i*5%7)*0.08)
		switch i * i % 11 { // scattered, but the same every time
		case 1, 5:
			svg.WriteString(tuft(spot, at.W/64, theme.Mix(ground, theme.Leaf, 0.35)))
		case 0:
			svg.WriteString(daisy(spot, at.W/64))
		}
	}
	return svg.String()
}

func tuft(root Point, scale float32, colour theme.Colour) string {
	return fmt.Sprintf(`<path transform="translate(%f,%f) scale(%f,%[3]f)" d="M-4,0 L-7,-6 M0,0 L0,-9 M4,0 L7,-6" fill="none" %s stroke-width="%f"/>`,
		root.X, root.Y, scale, ink("stroke", colour), 2*scale)
}

func daisy(heart Point, scale float32) string {
	const petals = 5
	var svg strings.Builder
	for i := range petals {
		svg.WriteString(Box{Fill: theme.Cream, Radius: Round}.svg(heart.Orbit(3*scale, float32(i)/petals).Around(4*scale, 4*scale)))
	}
	return svg.String() + Box{Fill: theme.Sun, Radius: Round}.svg(heart.Around(3.5*scale, 3.5*scale))
}

func (b Board) paintCoordinates(p painter) {
	write := func(text string, at Rect) { p.put(Label{Text: text, Size: b.Rim * 0.68, Colour: theme.Outline}, at) }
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
