package menu

import (
	"strconv"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// countsPage counts out a side's pieces, straight into a setup's house rules.
type countsPage struct {
	screen.Plain
	*screen.Shell
	setup  game.Setup
	counts []guide.Count
}

func (c *countsPage) Draw(f *widgets.Frame) {
	body := c.DrawPage(f, c.Say("ui.counts.heading"))
	strip, total := body.CutBottom(72), 0
	body.CutBottom(10)
	cells := body.Cells(4, (len(c.counts)+3)/4, 10)
	for i, counted := range c.counts {
		total += *counted.Count
		spot := words.English.Name(counted.Noun)
		f.Panel(cells[i])
		inner := cells[i].Inset(12)
		row := inner.CutBottom(54).Moved(0, -4).Cells(3, 1, 6)
		f.Button(c.Option(spot+" less", "ui-minus", "", false, func() { *counted.Count = max(0, *counted.Count-1) }), row[0])
		f.Text(strconv.Itoa(*counted.Count), 30, row[1])
		f.Button(c.Option(spot+" more", "ui-plus", "", false, func() { *counted.Count++ }), row[2])
		f.Text(c.Settings.Words.Name(counted.Noun), 19, inner.CutBottom(34))
		f.Put(counted.Piece, inner.Fit(1, 1))
	}
	f.Button(widgets.Button{Name: "done", Icon: "ui-check", Text: c.Say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: c.Screens.Pop}, strip.CutRight(180))
	strip.CutRight(8)
	drawNote(f, strip, faultIn(c.Shell, c.setup), c.Say("ui.counts.total", words.Count(total)))
}
