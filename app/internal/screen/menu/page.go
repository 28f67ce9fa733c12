package menu

import (
	"fmt"

	"fyne.io/fyne/v2"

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

// drawPickable draws the panel of one card among several, whose spots are numbered from 1.
func drawPickable(f *widgets.Frame, at widgets.Rect, what string, index int, chosen bool, choose func()) {
	f.Panel(at)
	if chosen {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, at.Inset(-4))
	}
	f.Add(widgets.Spot{Name: widgets.SpotName(fmt.Sprint(what, " ", index+1)), Area: at, Press: choose})
}

func paged(heading string, page, pages int) string {
	if pages < 2 {
		return heading
	}
	return fmt.Sprintf("%s %d/%d", heading, page+1, pages)
}

// pageButtons turn the pages, if there is more than one, and so do the wheel and a drag. The bar lays them from the right.
func pageButtons(f *widgets.Frame, page, pages int, turnTo func(page int)) []widgets.Button {
	if pages < 2 {
		return nil
	}
	turn := func(to int) func() {
		return screen.PressIf(to >= 0 && to < pages, func() { turnTo(to) })
	}
	f.Scroll(widgets.Scroller{Area: f.Bounds, Step: func(by int) {
		if turn := turn(page + by); turn != nil {
			turn()
		}
	}})
	return []widgets.Button{
		{Name: "next page", Icon: "ui-last", Key: fyne.KeyPageDown, Repeats: true, Press: turn(page + 1)},
		{Name: "previous page", Icon: "ui-first", Key: fyne.KeyPageUp, Repeats: true, Press: turn(page - 1)},
	}
}
