package widgets

// Lettering is how a sprite's text comes out.
type Lettering struct {
	Text  string
	Size  float32 // after shrinking to fit, in the units of the screen that drew it
	Whole bool    // none of it is cut
}

// Lettering lays out the text of a label or a button. For any other look it is empty.
func (s Sprite) Lettering() Lettering {
	switch look := s.Look.(type) {
	case shrunk:
		return Sprite{Look: look.look, Size: Point{s.Size.X / look.by, s.Size.Y / look.by}}.Lettering()
	case buttonFace:
		_, label, text := look.layOut(Rect{W: s.Size.X, H: s.Size.Y})
		return label.lettering(text.Size())
	case interface{ lettering(Point) Lettering }: // a Label, or a look that embeds one
		return look.lettering(s.Size)
	}
	return Lettering{}
}

func (l Label) lettering(area Point) Lettering {
	_, size, fits := l.layOut(area)
	return Lettering{Text: l.Text, Size: size, Whole: fits}
}
