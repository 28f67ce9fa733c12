package screen

import "dinotable/widgets"

// Grid divides an area into so many columns, with as many rows as some items need.
func Grid(area widgets.Rect, items, columns int, gap float32) []widgets.Rect {
	return area.Cells(columns, (items+columns-1)/columns, gap)[:items]
}

// ByShape is one value for a wide frame, and another for an upright one.
func ByShape[T any](f *widgets.Frame, wide, upright T) T {
	if f.Upright() {
		return upright
	}
	return wide
}

// Squares lays out as large a square for each of some items as an area has room for, up to a size. Short rows are centred.
func Squares(area widgets.Rect, items int, largest, gap float32) (squares []widgets.Rect) {
	var size float32
	columns := 1
	for tried := 1; tried <= items; tried++ {
		rows := (items + tried - 1) / tried
		fitting := min((area.W+gap)/float32(tried), (area.H+gap)/float32(rows), largest+gap) - gap
		if fewerRows := rows < (items+columns-1)/columns; fitting > size || fitting == size && fewerRows {
			size, columns = fitting, tried
		}
	}
	rows := (items + columns - 1) / columns
	area = area.Centre().Around(area.W, float32(rows)*(size+gap)-gap)
	for i, row := range area.Cells(1, rows, gap) {
		squares = append(squares, row.Row(min(columns, items-i*columns), size, gap)...)
	}
	return squares
}

// CutAside takes room for buttons off the right of a strip or, upright, off its bottom.
func CutAside(f *widgets.Frame, strip *widgets.Rect, width float32) (buttons widgets.Rect) {
	const height, gap = 92, 10
	if f.Upright() {
		buttons = strip.CutBottom(height)
		strip.CutBottom(gap)
	} else {
		buttons = strip.CutRight(width)
		strip.CutRight(gap)
	}
	return buttons
}
