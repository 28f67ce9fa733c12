package widgets

import "dinotable/theme"

// Miniature is a whole screen as one small look.
type Miniature struct {
	frame Frame
}

// NewMiniature draws a screen at its least size.
func NewMiniature(screen func(*Frame)) *Miniature {
	m := &Miniature{Frame{Bounds: Rect{W: leastWidth, H: leastHeight}, Palette: theme.Light, Still: true}}
	screen(&m.frame)
	return m
}

// paint leaves out what is see-through, which at this size is only noise.
func (m *Miniature) paint(p painter) {
	shrink := p.W / m.frame.Bounds.W
	for _, sprite := range m.frame.Sprites {
		if sprite.Opacity == 1 {
			sprite.Look.paint(painter{p.img, p.scale * shrink, sprite.At.Moved(p.X/shrink, p.Y/shrink)})
		}
	}
	p.put(Box{Edge: theme.Outline, Line: 2}, p.Rect)
}
