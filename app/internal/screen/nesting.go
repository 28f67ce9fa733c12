package screen

import "dinotable/widgets"

// UprightTable is where to nest a table in an upright frame, so that it takes its upright
// layout and shows in some room. The strip that it keeps for a bar lies above that room.
func UprightTable(f *widgets.Frame, room widgets.Rect) widgets.Rect {
	const leastWidth, leastHeight, widest = 520, 1000, 0.79 // of an upright frame
	bar := f.BelowBar().Y
	bar *= min(room.W/leastWidth, room.H/(leastHeight-bar))
	room.Y, room.H = room.Y-bar, room.H+bar
	return room.Centre().Around(min(room.W, widest*room.H), room.H)
}
