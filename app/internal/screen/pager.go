package screen

import (
	"fmt"

	"fyne.io/fyne/v2"

	"dinotable/widgets"
)

// Pager is the place in a list that is shown a page at a time. It holds an item
// and not a page, so that the place is kept when the window is turned.
type Pager struct {
	Item int
}

// Leaf is the page of a list that is open.
type Leaf struct {
	page, pages int
	Size        int // of a full page
	From, To    int // the items on it
}

// EvenPage is the size of page that shares some items evenly among as few pages as will hold them.
func EvenPage(items, most int) int {
	pages := max(1, (items+most-1)/most)
	return (items + pages - 1) / pages
}

// Open finds the page that is open.
func (p *Pager) Open(items, pageSize int) Leaf {
	size := max(1, pageSize)
	pages := max(1, (items+size-1)/size)
	page := min(p.Item/size, pages-1)
	return Leaf{page: page, pages: pages, Size: size, From: page * size, To: min(items, (page+1)*size)}
}

// Draw is Shell.DrawPage for a leaf of the list.
func (p *Pager) Draw(f *widgets.Frame, shell *Shell, heading string, shown Leaf, right ...widgets.Button) widgets.Rect {
	turns := TurnButtons(f, shell, shown.page, shown.pages, func(page int) { p.Item = page * shown.Size })
	return shell.DrawPage(f, Paged(heading, shown.page, shown.pages), append(turns, right...)...)
}

// Paged adds to a heading which page this is, if there are several.
func Paged(heading string, page, pages int) string {
	if pages < 2 {
		return heading
	}
	return fmt.Sprintf("%s %d/%d", heading, page+1, pages)
}

// TurnButtons turn the pages, if there is more than one, and so do the wheel and a drag. The bar lays them from the right.
func TurnButtons(f *widgets.Frame, shell *Shell, page, pages int, turnTo func(page int)) []widgets.Button {
	if pages < 2 {
		return nil
	}
	turn := func(to int) func() {
		return PressIf(to >= 0 && to < pages, func() { turnTo(to) })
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
