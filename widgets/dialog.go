package widgets

import "dinotable/assets"

// Dialog is a question or a notice that covers the screen until a button is pressed.
type Dialog struct {
	Picture assets.Picture
	Text    string
	Buttons []Button
}

// Dialog draws a dialog over all that has been drawn.
func (f *Frame) Dialog(d Dialog) {
	f.Veil()
	f.Guide = false
	panel := f.Bounds.Centre().Around(740, 360)
	f.Panel(panel)
	inner := panel.Inset(30)
	for i, at := range inner.CutBottom(84).Row(len(d.Buttons), 260, 18) {
		f.Button(d.Buttons[i], at)
	}
	inner.CutBottom(16)
	f.Put(Picture{Name: d.Picture}, inner.CutLeft(150).Fit(1, 1))
	inner.CutLeft(24)
	f.Prose(d.Text, 27, inner)
}
