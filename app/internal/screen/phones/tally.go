package phones

import (
	"fmt"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// ClassButton opens the page with the class's code. It is greyed out while seats are on phones.
func (p *Party) ClassButton(invite func()) widgets.Button {
	return widgets.Button{
		Name: "class", Icon: "ui-phone", Text: p.laptop.Say("class.button"), Says: p.laptop.Say("class.heading"),
		Tone: screen.ToggleTone(p.class != nil), Press: screen.PressIf(!p.InUse(), invite),
	}
}

// DrawTally fills a panel with the class's favourites. The teacher presses one to play it.
func (p *Party) DrawTally(f *widgets.Frame, at widgets.Rect) {
	const mostShown, tallest = 6, 72
	tally, voted := p.class.Tally()
	f.Panel(at)
	inner := at.Inset(10).Moved(0, -2)
	heading := p.laptop.Say("class.here", words.Number("Here", p.class.here()))
	if !p.class.paused && len(p.class.poll.Choices) > 0 {
		heading = p.laptop.Say("class.voted", words.Number("Voted", voted), words.Number("Here", p.class.here()))
	}
	f.Text(heading, 22, inner.CutTop(min(58, inner.H/4)))
	columns := 1
	if inner.W > 2*inner.H {
		columns = 2
	}
	rows := max(1, min(mostShown/columns, int(inner.H/54)))
	cells := inner.CutTop(min(inner.H, tallest*float32(rows))).Cells(columns, rows, 5)
	for i, count := range tally[:min(len(tally), len(cells))] {
		name, cell := widgets.SpotName(fmt.Sprint("vote ", i+1)), cells[i]
		f.Add(widgets.Spot{
			Name: name, Says: screen.Spoken(count.Text, p.laptop.Say("class.votes", words.Count(count.Votes))), Area: cell,
			Press: count.Take,
		})
		cell = f.Lifted(name, cell)
		f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: 12, Line: 2}, cell)
		bar := cell.Inset(3)
		bar.W = max(22, bar.W*float32(count.Votes)/float32(voted))
		f.Put(widgets.Box{Fill: theme.Sun, Radius: 10}, bar)
		f.Put(widgets.Label{Text: fmt.Sprint(count.Votes), Size: 28, Colour: theme.Outline}, cell.CutLeft(48))
		f.Put(widgets.Label{Text: count.Text, Size: 21, Colour: theme.Outline}, cell.Inset(3))
	}
}
