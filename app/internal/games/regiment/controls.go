package regiment

import (
	"cmp"

	"dinotable/widgets"
)

// Cover lays a spot over an area, and has the focus pass over those under it.
func Cover(f *widgets.Frame, name widgets.SpotName, area widgets.Rect, press func()) {
	for i, spot := range f.Spots {
		f.Spots[i].Unseen = spot.Unseen || area.Contains(spot.Area.Centre())
	}
	f.Add(widgets.Spot{Name: name, Area: area, Press: press, Unseen: true})
}

// DrawFitting draws a button, with only its picture where it is narrower than its word needs.
func DrawFitting(f *widgets.Frame, button widgets.Button, at widgets.Rect, needs float32) {
	if at.W < needs {
		button.Says, button.Text = cmp.Or(button.Says, button.Text), ""
	}
	f.Button(button, at)
}
