package tourney

import (
	"strconv"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/tournament"
	"dinotable/theme"
	"dinotable/widgets"
)

func (b *Board) drawTable(f *widgets.Frame, panel widgets.Rect, shown screen.Leaf) {
	const mostInOne, headings = 10, 30
	rows := b.held.Table()[shown.From:shown.To]
	panel.CutTop(headings)
	for _, column := range listCells(f, panel, len(rows), mostInOne) {
		above := widgets.Rect{X: column[0].X, Y: column[0].Y - headings, W: column[0].W, H: headings}
		_, figures := figureCells(above)
		for i, heading := range []string{b.Say("tournament.column.games"), b.Say("tournament.column.tiebreak"), b.Say("tournament.column.points")} {
			f.Text(heading, 16, figures[i])
		}
		for _, at := range column[:min(len(column), len(rows))] {
			drawRow(f, rows[0], at)
			rows = rows[1:]
		}
	}
}

func figureCells(row widgets.Rect) (rest widgets.Rect, figures []widgets.Rect) {
	figures = row.CutRight(max(228, row.W*0.36)).Cells(3, 1, 0)
	return row, figures
}

func drawRow(f *widgets.Frame, row tournament.Row, at widgets.Rect) {
	size, box, ink := min(32, at.H*0.62), widgets.Box{Fill: f.Palette.Well, Radius: 10}, f.Palette.Ink
	if row.Place == 1 && row.Points > 0 {
		box.Fill, ink = theme.Sun, theme.Outline
	}
	f.Put(box, at)
	name, figures := figureCells(at)
	f.Put(widgets.Label{Text: strconv.Itoa(row.Place), Size: size, Colour: ink}, name.CutLeft(size*1.8))
	f.Put(widgets.Label{Text: string(row.Player), Size: min(size, at.W*0.045), Colour: ink, Left: true}, name)
	f.Put(widgets.Label{Text: strconv.Itoa(row.Won + row.Drawn + row.Lost), Size: size * 0.9, Colour: ink}, figures[0])
	f.Put(widgets.Label{Text: row.Tiebreak.String(), Size: size * 0.9, Colour: ink}, figures[1])
	f.Put(widgets.Label{Text: row.Points.String(), Size: size, Colour: ink}, figures[2])
}
