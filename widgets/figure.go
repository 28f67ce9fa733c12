package widgets

import (
	"dinotable/assets"
	"dinotable/theme"
)

func (piece Piece) paintFigure(p painter) {
	body := p.Fit(1, 1)
	unit := body.W
	if piece.Face == "" {
		p.picture(piece.Hideout.In(piece.Mood), body, assets.Pose{})
	} else {
		piece.paintBase(p, body.At(0.5, 0.83).Around(unit*0.96, unit*0.32))
		p.picture(piece.Face.In(piece.Mood), body.At(0.5, 0.455).Around(unit*0.92, unit*0.92), assets.Pose{Mirror: piece.Mirror})
	}
	if piece.Badge != "" {
		size := min(max(unit*0.3, min(22, unit*0.42)), 44)
		corner, facing := Rect{body.X, body.Y + body.H - size, size, size}, float32(1)
		if piece.Mirror {
			corner.X, facing = body.X+body.W-size, -1
		}
		piece.paintPips(p, body.At(0.5, 0.93).Around(unit-size, unit*0.14).Moved(size/2*facing, 0))
		p.put(Badge{piece.Badge, piece.Team.Colour, piece.Team.Ink}, corner)
	}
	if piece.Tag != "" {
		p.put(Badge{piece.Tag, theme.White, theme.Outline}, body.At(0.5, 0.82).Around(unit*0.5, unit*0.32))
	}
	piece.paintMarks(painter{p.img, p.scale, body})
}

// paintBase is the disc that a toy stands on, in its team's colour.
func (piece Piece) paintBase(p painter, at Rect) {
	line := max(1.2, at.W/40)
	centre, radius := at.Centre(), at.Inset(line/2).Scaled(0.5).Size()
	p.shapes(`<ellipse cx="%f" cy="%f" rx="%f" ry="%f" %s %s stroke-width="%f"/>`,
		centre.X, centre.Y, radius.X, radius.Y, ink("fill", piece.Team.Colour), ink("stroke", theme.Outline), line)
}

func (piece Piece) paintPips(p painter, at Rect) {
	if piece.Pips == 0 {
		return
	}
	pips := at.Inset(at.H*0.2).Row(piece.Pips, at.H*0.6, at.H*0.14)
	width := pips[len(pips)-1].X + pips[0].W - pips[0].X
	p.put(Box{Fill: piece.Team.Colour, Edge: theme.Outline, Radius: Round, Line: 1.2}, at.Centre().Around(width+at.H*0.5, at.H))
	for _, pip := range pips {
		p.put(Box{Fill: piece.Team.Ink, Radius: Round}, pip.Fit(1, 1))
	}
}
