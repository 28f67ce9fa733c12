package menu

import (
	"fmt"
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// questionChooser lists all that a worksheet could ask of a position. They are printed in the order of their choosing.
type questionChooser struct {
	screen.Plain
	printer
	file   *record.Record
	played *match.Match
	viewer game.Seat
	asks   []string
	room   int
	chosen []int // counted from 1
	pager  screen.Pager
}

// worksheet has the questions chosen, and then writes the pupil's sheet and its key beside it.
func (p printer) worksheet(file *record.Record, played *match.Match, viewer game.Seat) {
	c := &questionChooser{printer: p, file: file, played: played, viewer: viewer}
	c.asks, c.room = sheet.Asks(p.game, file, played, viewer, p.options())
	for i := range min(c.room, len(c.asks)) {
		c.chosen = append(c.chosen, i+1)
	}
	p.Screens.Push(c)
}

func (c *questionChooser) print() {
	options, chosen := c.options(), slices.Clone(c.chosen)
	c.Screens.Pop()
	c.ExportKeyed(string(c.file.Setup.Kind())+"-worksheet.pdf", func() (pupils, key []byte, err error) {
		return sheet.Worksheet(c.game, c.file, c.played, c.viewer, options, chosen...)
	})
}

func (c *questionChooser) toggle(number int) {
	if at := slices.Index(c.chosen, number); at >= 0 {
		c.chosen = slices.Delete(c.chosen, at, at+1)
	} else if len(c.chosen) < c.room {
		c.chosen = append(c.chosen, number)
	} else {
		c.Dialogs.Tell(c.Say("own.questions.full"))
	}
}

func (c *questionChooser) Draw(f *widgets.Frame) {
	shown := c.pager.Open(len(c.asks), screen.ByShape(f, 10, 6))
	body := c.pager.Draw(f, c.Shell, c.Say("ui.export.worksheet"), shown)
	drawFooter(f, &body, "", c.Say("own.questions.how", words.Number("Most", c.room)), widgets.Button{
		Name: "print", Icon: "ui-export", Text: c.Say("tournament.print"), Tone: widgets.Onward, Wanted: true, Press: screen.PressIf(len(c.chosen) > 0, c.print),
	})
	cells := screen.Grid(body, shown.Size, screen.ByShape(f, 2, 1), 8)
	for i := shown.From; i < shown.To; i++ {
		at, place := cells[i-shown.From], slices.Index(c.chosen, i+1)
		pickable{kind: "question", index: i, says: c.asks[i], chosen: place >= 0, choose: c.Click(func() { c.toggle(i + 1) })}.draw(f, at)
		inner := at.Inset(10).Moved(0, -2)
		if corner := inner.CutLeft(52).Centre().Around(40, 40); place >= 0 {
			f.Put(widgets.Picture{Name: "ui-check"}, corner)
			f.Text(fmt.Sprint(place+1), 16, corner.Moved(0, 28))
		}
		f.Prose(c.asks[i], 19, inner)
	}
}
