package widgets

import (
	"dinotable/assets"
	"dinotable/theme"
)

// Die is one face of the die: a colour and a picture. It keeps a margin in its
// area, so that it can turn there.
type Die struct {
	Face   assets.Picture
	Colour theme.Colour
	Turn   int // degrees clockwise
}

// DieMargin is how much larger than the die its area must be.
const DieMargin = 1.25

func (d Die) paint(p painter) {
	cube := p.Fit(1, 1).Scaled(1 / DieMargin)
	centre, radius := cube.Centre(), cube.W*0.22
	p.shapes(`<g transform="rotate(%d,%f,%f)">%s%s%s</g>`, d.Turn, centre.X, centre.Y,
		Box{Fill: d.Colour, Edge: theme.Outline, Radius: radius, Line: cube.W / 32}.svg(cube),
		Box{Edge: faded(theme.White, 0.4), Radius: radius * 0.8, Line: cube.W / 40}.svg(cube.Scaled(0.9)),
		Box{Fill: theme.Mix(theme.White, d.Colour, 0.15), Radius: Round}.svg(cube.Scaled(0.8)))
	if d.Face != "" {
		p.picture(d.Face, cube.Scaled(0.74), assets.Pose{Turn: d.Turn})
		return
	}
	for _, pip := range []Point{{0.34, 0.34}, {0.66, 0.34}, {0.5, 0.5}, {0.34, 0.66}, {0.66, 0.66}} {
		p.put(Box{Fill: theme.Outline, Radius: Round}, cube.At(pip.X, pip.Y).Around(cube.W*0.15, cube.W*0.15))
	}
}

// Tumble draws the die bouncing from one area to another. It shows the faces
// in turn, and lands on the last.
func (f *Frame) Tumble(faces []Die, from, to Rect, t float32) {
	slowing := 1 - (1-t)*(1-t)
	shown := min(int(slowing*float32(len(faces))), len(faces)-1)
	die := faces[shown]
	if shown < len(faces)-1 {
		die.Turn = 50 * (shown + 1)
	}
	bounce := max(Wave(t, 1.5), -Wave(t, 1.5)) * (1 - t) * (1 - t)
	f.Warp(die, to.Size(), from.Toward(to, slowing).Moved(0, -to.H*0.9*bounce), 1)
}
