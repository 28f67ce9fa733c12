package ui

import (
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// countsPage counts out a side's pieces, straight into a setup's house rules.
type countsPage struct {
	page
	app    *App
	setup  game.Setup
	counts []pieceCount
}

type pieceCount struct {
	noun  words.Noun
	piece widgets.Piece
	count *int
}

func newCountsPage(app *App, setup game.Setup) *countsPage {
	c := &countsPage{app: app, setup: setup}
	addDinosaurs := func(army *junior.Army) {
		for i := range army {
			species := junior.Species(i + 1)
			c.counts = append(c.counts, pieceCount{words.Species(species), look.Dinosaur(junior.Orange, species), &army[i]})
		}
	}
	switch setup := setup.(type) {
	case *quest.Setup:
		addDinosaurs(&setup.Rules.Pieces)
	case *triumph.Setup:
		addDinosaurs(&setup.Rules.Pieces)
	case *classic.Setup:
		for _, rank := range classic.Ranks() {
			c.counts = append(c.counts, pieceCount{words.Rank(rank), look.Soldier(classic.Red, rank, app.settings.Numbering), &setup.Rules.Army[rank]})
		}
	}
	return c
}

func (c *countsPage) Draw(f *widgets.Frame) {
	body := c.app.drawPage(f, c.app.say("ui.counts.heading"))
	strip, total := body.CutBottom(72), 0
	body.CutBottom(10)
	cells := body.Cells(4, (len(c.counts)+3)/4, 10)
	for i, counted := range c.counts {
		total += *counted.count
		spot := words.English.Name(counted.noun)
		f.Panel(cells[i])
		inner := cells[i].Inset(12)
		row := inner.CutBottom(54).Moved(0, -4).Cells(3, 1, 6)
		f.Button(c.app.option(spot+" less", "ui-minus", "", false, func() { *counted.count = max(0, *counted.count-1) }), row[0])
		f.Text(strconv.Itoa(*counted.count), 30, row[1])
		f.Button(c.app.option(spot+" more", "ui-plus", "", false, func() { *counted.count++ }), row[2])
		f.Text(c.app.settings.Words.Name(counted.noun), 19, inner.CutBottom(34))
		f.Put(counted.piece, inner.Fit(1, 1))
	}
	f.Button(widgets.Button{Name: "done", Icon: "ui-check", Text: c.app.say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: c.app.pop}, strip.CutRight(180))
	strip.CutRight(8)
	drawNote(f, strip, c.app.fault(c.setup), c.app.say("ui.counts.total", words.Count(total)))
}
