package widgets

import "dinotable/theme"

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
