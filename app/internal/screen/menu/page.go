package menu

import (
	"fmt"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawNote draws a strip that says what is amiss, or else a note.
func drawNote(f *widgets.Frame, at widgets.Rect, fault, note string) {
	f.Panel(at)
	inner := at.Inset(10).Moved(0, -2)
	if fault == "" {
		f.Put(guide.Picture("ui-star"), inner.CutLeft(40).Centre().Around(26, 26))
		f.Prose(note, 18, inner)
		return
	}
	f.Put(guide.Picture("ui-stop"), inner.CutLeft(52).Centre().Around(40, 40))
	f.Prose(fault, 18, inner)
}

// drawFooter takes a strip off the bottom of a page, for a note and some buttons. Upright, each has a row.
func drawFooter(f *widgets.Frame, body *widgets.Rect, fault, note string, buttons ...widgets.Button) {
	const gap, buttonWidth = 8, 170
	strip := body.CutBottom(72)
	row := strip
	if f.Upright() {
		body.CutBottom(gap)
		strip = body.CutBottom(72)
	} else {
		row = strip.CutRight(buttonWidth * float32(len(buttons)))
		strip.CutRight(gap)
	}
	body.CutBottom(10)
	screen.DrawButtons(f, buttons, row.Cells(len(buttons), 1, gap))
	drawNote(f, strip, fault, note)
}

// pickable is one card among several, whose spots are numbered from 1.
type pickable struct {
	kind   string
	index  int
	says   string
	chosen bool
	choose func()
}

func (p pickable) draw(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	if p.chosen {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, at.Inset(-4))
	}
	f.Add(widgets.Spot{Name: widgets.SpotName(fmt.Sprint(p.kind, " ", p.index+1)), Says: p.says, Area: at, Press: p.choose})
}
