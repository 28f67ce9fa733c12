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
	total := 0
	for _, counted := range c.counts {
		total += *counted.Count
	}
	drawFooter(f, &body, faultIn(c.Shell, c.setup), c.Say("ui.counts.total", words.Count(total)),
		widgets.Button{Name: "done", Icon: "ui-check", Text: c.Say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: c.Screens.Pop})
	for i, at := range screen.Grid(body, len(c.counts), screen.ByShape(f, 4, 2), 8) {
		c.drawCount(f, c.counts[i], at)
	}
}

func (c *countsPage) drawCount(f *widgets.Frame, counted guide.Count, at widgets.Rect) {
	spot, piece := words.English.Name(counted.Noun), words.Thing("Piece", counted.Noun)
	less := c.Option(spot+" less", "ui-minus", "", false, func() { *counted.Count = max(0, *counted.Count-1) })
	more := c.Option(spot+" more", "ui-plus", "", false, func() { *counted.Count++ })
	f.Panel(at)
	inner := at.Inset(10).Moved(0, -2)
	row := inner.CutBottom(56).Cells(3, 1, 6)
	f.Button(screen.Saying(less, c.Say("name.house.fewer_pieces", piece)), row[0])
	f.Text(strconv.Itoa(*counted.Count), 32, row[1])
	f.Button(screen.Saying(more, c.Say("name.house.more_pieces", piece)), row[2])
	inner.CutBottom(4)
	name := c.Settings.Words.Name(counted.Noun)
	if inner.H < 120 {
		f.Put(counted.Piece, inner.CutLeft(min(inner.H, inner.W*0.4)).Fit(1, 1))
		f.Text(name, 22, inner.Inset(3))
		return
	}
	f.Text(name, 22, inner.CutBottom(34))
	f.Put(counted.Piece, inner.Fit(1, 1))
}
