package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

const dieWidth, dieTab = 66, 16

// DieFace is one side of a die.
type DieFace struct {
	widgets.Die
	Noun  words.Noun
	Badge string
}

// Die is a cube unfolded to a cross, with a tab for each of the seven edges that are glued.
func Die(faces [6]DieFace) Batch {
	return Batch{
		name: "cutouts.die", sample: faces[len(faces)-1].Die, craft: cubed, size: point{X: 4*dieWidth + dieTab, Y: 3 * dieWidth},
		parts: []Drawing{func(p *Page, at rect) { p.dieNet(faces, at) }},
	}
}

func (p *Page) dieNet(faces [6]DieFace, at rect) {
	at.CutRight(dieTab)
	cells := at.Cells(4, 3, 0)
	top, belt, bottom := cells[1], cells[4:8], cells[9]
	for i, cell := range []rect{top, belt[0], belt[1], belt[2], belt[3], bottom} {
		p.dieFace(faces[i], cell)
	}
	for _, cell := range belt {
		p.foldLine(cell.At(0, 0), cell.At(1, 0))
		p.foldLine(cell.At(0, 1), cell.At(1, 1))
		p.foldLine(cell.At(1, 0), cell.At(1, 1))
	}
	for _, cell := range []rect{belt[0], belt[2], belt[3]} {
		p.dieTab(cell.At(0, 0), cell.At(1, 0), point{Y: -dieTab})
		p.dieTab(cell.At(0, 1), cell.At(1, 1), point{Y: dieTab})
	}
	p.dieTab(belt[3].At(1, 0), belt[3].At(1, 1), point{X: dieTab})
	p.Line(Ink, cutLine.Line, belt[0].At(0, 0), belt[0].At(0, 1))
	p.Line(Ink, cutLine.Line, top.At(0, 1), top.At(0, 0), top.At(1, 0), top.At(1, 1))
	p.Line(Ink, cutLine.Line, bottom.At(0, 0), bottom.At(0, 1), bottom.At(1, 1), bottom.At(1, 0))
}

// dieTab stands out from an edge, with its corners cut off so that it clears its neighbours.
func (p *Page) dieTab(from, to, out point) {
	const slant = 0.22
	outer := func(share float32) point {
		on := from.Toward(to, share)
		return point{X: on.X + out.X, Y: on.Y + out.Y}
	}
	patch := from.Toward(to, 0.5).Toward(outer(0.5), 0.5)
	if long := from.Distance(to) * (1 - 2*slant); out.X == 0 {
		p.glueHere(patch.Around(long, dieTab))
	} else {
		p.glueHere(patch.Around(dieTab, long))
	}
	p.Line(Ink, cutLine.Line, from, outer(slant), outer(1-slant), to)
}

func (p *Page) dieFace(face DieFace, at rect) {
	p.Box(widgets.Box{Fill: Pale(face.Colour), Edge: face.Colour, Radius: 10, Line: 3.5}, at.Inset(4))
	at = at.Inset(7)
	p.Label(face.Noun, 7, at.CutBottom(9))
	p.Picture(face.Face, at.Moved(3, 0))
	p.Badge(face.Badge, false, rect{X: at.X - 3, Y: at.Y - 3, W: 16, H: 16})
}
