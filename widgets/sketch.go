package widgets

// Sketch is a comparable value that is drawn out of other looks. It is how a
// game has looks of its own. The frame's Bounds are the area to fill.
// Looks are map keys, so a sketch that holds a slice, a map or a function panics.
type Sketch interface {
	Draw(*Frame)
}

// Sketched is a sketch as one look, painted once for each size.
type Sketched struct {
	Sketch
}

// paint leaves out what is see-through: a sketch has no layers to fade.
func (s Sketched) paint(p painter) {
	f := Frame{Bounds: p.Rect, Still: true}
	s.Draw(&f)
	for _, sprite := range f.Sprites {
		if sprite.Opacity == 1 {
			p.put(sprite.Look, sprite.At)
		}
	}
}

// Shapes is SVG elements in stage units, counted from the top left of their area.
type Shapes string

func (s Shapes) paint(p painter) {
	p.shapes(`<g transform="translate(%f,%f)">%s</g>`, p.X, p.Y, string(s))
}
