package menu

import (
	"cmp"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawCard draws one house rule. Upright, its choices run on under the picture.
func drawCard(f *widgets.Frame, at widgets.Rect, c guide.Card) {
	f.Panel(at)
	inner := at.Inset(10)
	inner.CutBottom(3)
	var choices widgets.Rect
	if f.Upright() {
		choices = inner.CutBottom(56)
	}
	f.Put(guide.Picture(c.Icon), inner.CutLeft(min(inner.H*0.8, inner.W/6)).Fit(1, 1))
	inner.CutLeft(10)
	if !f.Upright() {
		choices = inner.CutBottom(min(60, inner.H*0.47))
	}
	drawCardChoices(f, choices, c)
	inner.CutBottom(3)
	title := inner.CutTop(min(32, inner.H*0.54))
	f.Prose(c.Title, min(23, title.H*0.8), title)
	f.Put(widgets.Label{Text: c.About, Size: max(15, min(18, inner.H*0.7)), Colour: theme.Mix(f.Palette.Ink, f.Palette.Paper, 0.15), Left: true}, inner)
}

func drawCardChoices(f *widgets.Frame, at widgets.Rect, c guide.Card) {
	for i, place := range at.Cells(max(screen.ByShape(f, 3, 2), len(c.Buttons)), 1, 6)[:len(c.Buttons)] {
		button := c.Buttons[i]
		if button.Name == "" {
			f.Text(button.Text, 24, place)
			continue
		}
		f.Button(screen.Saying(button, c.Title+": "+cmp.Or(button.Says, button.Text), c.About), place)
		if button.Name == c.Printed {
			f.Put(guide.Picture("ui-star"), place.At(0, 0).Around(22, 22).Moved(7, 6))
		}
	}
}
