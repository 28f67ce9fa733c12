package widgets

// Lettering is how a sprite's text comes out.
type Lettering struct {
	Text  string
	Size  float32 // after shrinking to fit, in the units of the screen that drew it
	Whole bool    // none of it is cut
}

// lettered is a look whose text can be too long for it.
type lettered interface {
	lettering(area Point) Lettering
}

// Lettering lays out the text of a label or a button. For any other look it is empty.
func (s Sprite) Lettering() Lettering {
	if nested, ok := s.Look.(shrunk); ok {
		return Sprite{Look: nested.look, Size: Point{s.Size.X / nested.by, s.Size.Y / nested.by}}.Lettering()
	}
	if look, ok := s.Look.(lettered); ok {
		return look.lettering(s.Size)
	}
	return Lettering{}
}

func (l Label) lettering(area Point) Lettering {
	_, size, fits := l.layOut(area)
	return Lettering{Text: l.Text, Size: size, Whole: fits}
}

func (b buttonFace) lettering(area Point) Lettering {
	_, label, text := b.layOut(Rect{W: area.X, H: area.Y})
	return label.lettering(text.Size())
}
