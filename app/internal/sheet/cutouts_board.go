package sheet

import "dinotable/widgets"

// BoardTab is the width of the strip by which a board's halves are glued together.
const BoardTab = 16

// Board is printed in two halves, across its longer side, or left and right if it is square.
// A half and the tab must fit a page.
type Board struct {
	Size widgets.Point
	Draw Drawing
}

func (b Board) halves() []Batch {
	if b.Draw == nil {
		return nil
	}
	first, second := point{X: b.Size.X / 2, Y: b.Size.Y}, point{X: b.Size.X/2 + BoardTab, Y: b.Size.Y}
	if b.tall() {
		first, second = point{X: b.Size.X, Y: b.Size.Y / 2}, point{X: b.Size.X, Y: b.Size.Y/2 + BoardTab}
	}
	return []Batch{
		{name: "cutouts.board", size: first, parts: []Drawing{b.drawFirstHalf}},
		{name: "cutouts.board", size: second, parts: []Drawing{b.drawSecondHalf}},
	}
}

func (b Board) tall() bool { return b.Size.Y > b.Size.X }

func (b Board) drawFirstHalf(p *Page, at rect) {
	p.within(at, func() { b.Draw(p, rect{X: at.X, Y: at.Y, W: b.Size.X, H: b.Size.Y}) })
	p.Box(cutLine, at)
}

func (b Board) drawSecondHalf(p *Page, at rect) {
	half, end := at, at.At(1, 1)
	if b.tall() {
		p.glueHere(half.CutTop(BoardTab))
	} else {
		p.glueHere(half.CutLeft(BoardTab))
	}
	p.within(half, func() { b.Draw(p, rect{X: end.X - b.Size.X, Y: end.Y - b.Size.Y, W: b.Size.X, H: b.Size.Y}) })
	p.Box(cutLine, at)
}
