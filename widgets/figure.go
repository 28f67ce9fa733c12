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
		corner := Rect{body.X, body.Y + body.H - size, size, size}
		if piece.Mirror {
			corner.X = body.X + body.W - size
		}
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
