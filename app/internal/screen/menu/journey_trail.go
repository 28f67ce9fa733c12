package menu

import (
	"fmt"

	"dinotable/app/internal/table"
	"dinotable/theme"
	"dinotable/widgets"
)

// trail is where a journey's stops lie.
type trail []widgets.Rect

// layOutTrail winds upwards from the bottom left, there and back again.
func layOutTrail(area widgets.Rect, stops, columns int) (way trail) {
	rows := (stops + columns - 1) / columns
	cells := area.Cells(columns, rows, 0)
	size := min(cells[0].W*0.7, cells[0].H*0.74, 136)
	for stop := range stops {
		row, column := stop/columns, stop%columns
		if row%2 == 1 {
			column = columns - 1 - column
		}
		cell := cells[(rows-1-row)*columns+column]
		sway := (cell.H - size) * 0.22 * float32(1-2*(column%2))
		way = append(way, cell.Centre().Around(size, size).Moved(0, sway))
	}
	return way
}

// look is a sandy path through the stops, in the frame's own units.
func (way trail) look() widgets.Look {
	from := way[0].Centre()
	path := fmt.Sprintf("M%.0f %.0f", from.X, from.Y)
	for i, stop := range way[1:] {
		to := stop.Centre()
		out, in := widgets.Point{X: (from.X + to.X) / 2, Y: from.Y}, widgets.Point{X: (from.X + to.X) / 2, Y: to.Y}
		if from.X == to.X { // it turns round, away from where it came from
			bend := from.X + (from.X-way[max(0, i-1)].Centre().X)*0.42
			out.X, in.X = bend, bend
		}
		path += fmt.Sprintf("C%.0f %.0f %.0f %.0f %.0f %.0f", out.X, out.Y, in.X, in.Y, to.X, to.Y)
		from = to
	}
	stroke := func(colour theme.Colour, width int, more string) string {
		return fmt.Sprintf(`<path d="%s" fill="none" stroke="%s" stroke-width="%d" %s/>`, path, table.Hex(colour), width, more)
	}
	sand := theme.RGB(0xF6DFA4)
	return widgets.Shapes(stroke(theme.Outline, 40, "") + stroke(sand, 33, "") + stroke(theme.Mix(sand, theme.Outline, 0.45), 7, `stroke-dasharray="2,18"`))
}
