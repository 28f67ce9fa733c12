package ui_test

import (
	"fmt"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/dev/uitest"
	"dinotable/widgets"
)

// keyboard is a user who has no mouse.
type keyboard struct {
	*uitest.Driver
}

// Enter steers the focus to spots with the arrow keys, or failing that with
// Tab, and presses Enter on each.
func (d keyboard) Enter(names ...widgets.SpotName) {
	for _, name := range names {
		d.Wait(uitest.Pause)
		goal := d.Spot(name).Area.Centre()
		for presses := 0; d.Stage.Focus() != name; presses++ {
			from, focused := d.Stage.Frame().Spot(d.Stage.Focus())
			switch {
			case presses > 300:
				panic(fmt.Sprintf("the keyboard cannot reach %q", name))
			case presses > 20 || !focused:
				d.Key(fyne.KeyTab)
			default:
				d.Key(arrowToward(from.Area.Centre(), goal))
			}
		}
		d.Key(fyne.KeyReturn)
	}
}

func arrowToward(from, to widgets.Point) fyne.KeyName {
	switch dx, dy := to.X-from.X, to.Y-from.Y; {
	case dx*dx > dy*dy && dx > 0:
		return fyne.KeyRight
	case dx*dx > dy*dy:
		return fyne.KeyLeft
	case dy > 0:
		return fyne.KeyDown
	}
	return fyne.KeyUp
}
