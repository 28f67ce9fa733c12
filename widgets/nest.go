package widgets

import "image"

// Nest draws a whole screen, shrunk into an area, and returns its spots for
// the caller to add as they are, to change, or to leave out.
func (f *Frame) Nest(area Rect, screen func(*Frame)) []Spot {
	shrink := min(area.W/leastWidth, area.H/leastHeight)
	inner := *f
	inner.Bounds, inner.Sprites, inner.Spots = Rect{W: area.W / shrink, H: area.H / shrink}, nil, nil
	inner.pointer = Point{(f.pointer.X - area.X) / shrink, (f.pointer.Y - area.Y) / shrink}
	screen(&inner)

	outward := func(r Rect) Rect { return Rect{area.X + r.X*shrink, area.Y + r.Y*shrink, r.W * shrink, r.H * shrink} }
	for _, sprite := range inner.Sprites {
		size := Point{sprite.Size.X * shrink, sprite.Size.Y * shrink}
		f.Warp(shrunk{sprite.Look, shrink}, size, outward(sprite.At), sprite.Opacity)
	}
	for i := range inner.Spots {
		inner.Spots[i].Area = outward(inner.Spots[i].Area)
	}
	f.animated = inner.animated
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

// Render paints a look with no stage, at so many pixels to the unit.
func Render(look Look, size Point, scale float32) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, round(size.X*scale), round(size.Y*scale)))
	look.paint(painter{img, scale, Rect{W: size.X, H: size.Y}})
	return img
}
