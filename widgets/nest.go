package widgets

import (
	"dinotable/theme"
)

// Nest draws a whole screen, shrunk into an area, and returns its spots for
// the caller to add as they are, to change, or to leave out.
func (f *Frame) Nest(area Rect, screen func(*Frame)) []Spot {
	shrink := f.unitIn(area.Size())
	inner := *f
	inner.Bounds, inner.Sprites, inner.Spots = Rect{W: area.W / shrink, H: area.H / shrink}, nil, nil
	inward := func(p Point) Point { return Point{(p.X - area.X) / shrink, (p.Y - area.Y) / shrink} }
	inner.pointer, inner.Pressed = inward(f.pointer), inward(f.Pressed)
	screen(&inner)

	outward := func(r Rect) Rect { return Rect{area.X + r.X*shrink, area.Y + r.Y*shrink, r.W * shrink, r.H * shrink} }
	for _, sprite := range inner.Sprites {
		size := Point{sprite.Size.X * shrink, sprite.Size.Y * shrink}
		f.Warp(shrunk{sprite.Look, shrink}, size, outward(sprite.At), sprite.Opacity)
	}
	for i := range inner.Spots {
		inner.Spots[i].Area = outward(inner.Spots[i].Area)
	}
	f.animated, f.wakeAt = inner.animated, inner.wakeAt
	return inner.Spots
}

// shrunk is a look with all its lines and letters scaled.
type shrunk struct {
	look Look
	by   float32
}

func (s shrunk) paint(p painter) {
	s.look.paint(painter{p.img, p.scale * s.by, Rect{p.X / s.by, p.Y / s.by, p.W / s.by, p.H / s.by}})
}

// Plain is the sprite's look at its own size, whether or not it is nested.
func (s Sprite) Plain() Look {
	if nested, ok := s.Look.(shrunk); ok {
		return nested.look
	}
	return s.Look
}

// miniature is a whole screen as one small look.
type miniature struct {
	frame Frame
}

// NewMiniature draws a screen at its least size, as one look that can be put anywhere.
func NewMiniature(screen func(*Frame)) Look {
	m := &miniature{Frame{Bounds: Rect{W: leastWidth, H: leastHeight}, Palette: theme.Light, Still: true}}
	screen(&m.frame)
	return m
}

// paint leaves out what is see-through, which at this size is only noise.
func (m *miniature) paint(p painter) {
	shrink := p.W / m.frame.Bounds.W
	for _, sprite := range m.frame.Sprites {
		if sprite.Opacity == 1 {
			sprite.Look.paint(painter{p.img, p.scale * shrink, sprite.At.Moved(p.X/shrink, p.Y/shrink)})
		}
	}
	p.put(Box{Edge: theme.Outline, Line: 2}, p.Rect)
}
