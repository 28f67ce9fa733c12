package menu

import (
	"fmt"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/widgets"
)

// pager is the place in a list that is shown a page at a time. It holds an item
// and not a page, so that the place is kept when the window is turned.
type pager struct {
	item int
}

// leaf is the page of a list that is open.
type leaf struct {
	page, pages int
	size        int // of a full page
	from, to    int // the items on it
}

// evenPage is the size of page that shares some items evenly among as few pages as will hold them.
func evenPage(items, most int) int {
	pages := max(1, (items+most-1)/most)
	return (items + pages - 1) / pages
}

func (p *pager) open(items, pageSize int) leaf {
	size := max(1, pageSize)
	pages := max(1, (items+size-1)/size)
	page := min(p.item/size, pages-1)
	return leaf{page: page, pages: pages, size: size, from: page * size, to: min(items, (page+1)*size)}
}

// draw is Shell.DrawPage for a leaf of the list.
func (p *pager) draw(f *widgets.Frame, shell *screen.Shell, heading string, shown leaf, right ...widgets.Button) widgets.Rect {
	turns := turnButtons(f, shell, shown.page, shown.pages, func(page int) { p.item = page * shown.size })
	return shell.DrawPage(f, paged(heading, shown.page, shown.pages), append(turns, right...)...)
}

func paged(heading string, page, pages int) string {
	if pages < 2 {
		return heading
	}
	return fmt.Sprintf("%s %d/%d", heading, page+1, pages)
}

// turnButtons turn the pages, if there is more than one, and so do the wheel and a drag. The bar lays them from the right.
func turnButtons(f *widgets.Frame, shell *screen.Shell, page, pages int, turnTo func(page int)) []widgets.Button {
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
		{Name: "next page", Icon: "ui-last", Says: shell.Say("name.next_page"), Key: fyne.KeyPageDown, Repeats: true, Press: turn(page + 1)},
		{Name: "previous page", Icon: "ui-first", Says: shell.Say("name.previous_page"), Key: fyne.KeyPageUp, Repeats: true, Press: turn(page - 1)},
	}
}
