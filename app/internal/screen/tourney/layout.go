package tourney

import (
	"cmp"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/tournament"
	"dinotable/widgets"
)

const gap = 8

func titleOf(shell *screen.Shell, held *tournament.Tournament) string {
	return cmp.Or(string(held.Title), shell.Say("tournament.untitled"))
}

// cutStrip takes a row for buttons off the top of a page.
func cutStrip(f *widgets.Frame, body *widgets.Rect) widgets.Rect {
	defer body.CutTop(gap)
	return body.CutTop(screen.ByShape[float32](f, 64, 92))
}

func namesPerPage(f *widgets.Frame) int { return screen.ByShape(f, 32, 14) }

// nameCells has a place in a panel for each name on a page.
func nameCells(f *widgets.Frame, panel widgets.Rect, shown screen.Leaf) []widgets.Rect {
	columns := screen.ByShape(f, 4, 2)
	return screen.Grid(panel.Inset(12).Moved(0, -2), shown.Size, columns, 6)[:shown.To-shown.From]
}

// listCells fills a panel with a list, down one column and then another if it is long. Few rows are large ones.
func listCells(f *widgets.Frame, panel widgets.Rect, items, mostInOne int) (columns [][]widgets.Rect) {
	const tallest = 84
	count := 1
	if items > mostInOne && !f.Upright() {
		count = 2
	}
	rows := (items + count - 1) / count
	for _, column := range panel.Inset(12).Moved(0, -2).Cells(count, 1, 20) {
		columns = append(columns, column.CutTop(min(column.H, tallest*float32(rows))).Cells(1, max(1, rows), 4))
	}
	return columns
}
