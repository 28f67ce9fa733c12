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
	if f.Upright() {
		f.uprightDialog(d)
		return
	}
	size, height := Point{760, 370}, float32(84)
	if len(d.Buttons) > 3 { // they are narrow, so each picture goes above its word
		size, height = Point{860, 400}, 120
	}
	panel := f.Bounds.Centre().Around(size.X, size.Y)
	f.Panel(panel)
	inner := panel.Inset(30)
	for i, at := range inner.CutBottom(height).Row(len(d.Buttons), 260, 14) {
		f.Button(d.Buttons[i], at)
	}
	inner.CutBottom(16)
	f.Put(Picture{Name: d.Picture}, inner.CutLeft(150).Fit(1, 1))
	inner.CutLeft(24)
	f.Prose(d.Text, 27, inner)
}

func (f *Frame) uprightDialog(d Dialog) {
	const row, gap = 76, 12
	buttons := float32(len(d.Buttons)) * (row + gap)
	panel := f.Bounds.Centre().Around(488, 470+buttons)
	f.Panel(panel)
	inner := panel.Inset(24)
	for i, at := range inner.CutBottom(buttons-gap).Cells(1, len(d.Buttons), gap) {
		f.Button(d.Buttons[i], at)
	}
	f.Put(Picture{Name: d.Picture}, inner.CutTop(130).Fit(1, 1))
	f.Text(d.Text, 27, inner.Inset(4))
}
