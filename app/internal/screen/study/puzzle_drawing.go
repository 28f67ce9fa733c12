package study

import (
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// Draw fills the window.
func (p *Puzzle) Draw(f *widgets.Frame) {
	solved := p.attempt.Solved()
	shown := page{
		heading: func(at widgets.Rect) { p.drawHeading(f, at) },
		caption: p.caption(), skip: p.Timeline.Finish, hints: p.ringed, pointing: p.drawTracks, oneView: true, votes: true, ownTools: []widgets.Button{p.PresentButton(p.ways.Presenting)},
	}
	onward := widgets.Button{Name: "finish", Icon: "ui-check", Text: p.Say("study.lesson.done"), Tone: widgets.Onward, Wanted: true, Press: p.Screens.Back}
	if p.leads.Next != nil {
		onward.Name, onward.Icon, onward.Text, onward.Says, onward.Press = "next", "ui-next", p.Say("study.lesson.next"), p.Say("puzzle.skip"), p.leads.Next
	}
	help := widgets.Button{Name: "hint", Icon: "ui-hint", Text: p.Say("puzzle.hint_button"), Key: fyne.KeyH, Press: p.help}
	if p.hinted {
		help.Name, help.Icon, help.Text, help.Small = "answer", "ui-eye", p.Say("puzzle.show"), true
	}
	if shown.after = []widgets.Button{onward}; !solved {
		shown.after = []widgets.Button{help}
		shown.before = []widgets.Button{{Name: "again", Icon: "ui-again", Says: p.Say("puzzle.again"), Key: fyne.KeyHome, Press: screen.PressIf(p.line.Played() > 0, p.watch)}}
	}
	if solved || p.attempt.Sort == puzzle.Find {
		shown.overlay = p.offerPlaces
	}
	p.draw(f, shown)
}

// drawTracks marks the hidden pieces that have moved, which is half of most puzzles.
func (p *Puzzle) drawTracks(f *widgets.Frame, places []table.Place) {
	moved := p.attempt.Moved()
	for _, place := range places {
		if slices.Contains(moved, place.Name) {
			size := max(32, 0.4*place.Area.Fit(1, 1).W)
			at := place.Area.Fit(1, 1).At(0.14, 0.84).Around(size, size)
			f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
			f.Put(widgets.Picture{Name: "fx-track"}, at.Scaled(0.8))
		}
	}
}

// offerPlaces takes the place of moves where the answer is pointed at, and offers nothing once it has been given.
func (p *Puzzle) offerPlaces(f *widgets.Frame, places []table.Place) {
	if p.attempt.Solved() || p.pen.On {
		return
	}
	candidates := p.attempt.Candidates()
	for _, place := range places {
		if slices.Contains(candidates, place.Name) {
			f.Add(widgets.Spot{Name: place.Name, Says: screen.PlaceName(p.Settings.Words, place.Name), Area: place.Area, Press: func() { p.point(place.Name) }})
		}
	}
}

// drawHeading shows what is still hidden, or failing that the puzzle's number.
func (p *Puzzle) drawHeading(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(7).Moved(0, -2)
	f.Button(widgets.Button{Name: "repeat", Icon: "ui-speaker", Says: p.Say("name.study.repeat"), Tone: widgets.Inset, Key: fyne.KeyR, Press: p.repeat}, inner.CutRight(inner.H))
	for _, star := range inner.CutLeft(26*float32(puzzle.Hardest)).Row(int(p.attempt.Grade), 26, 0) {
		f.Put(widgets.Picture{Name: "ui-star"}, star.Fit(1, 1))
	}
	hidden := p.attempt.Hidden(p.Settings.Numbering)
	if len(hidden) == 0 || p.attempt.Solved() {
		f.Text(p.Say("puzzle.number", words.Number("Number", p.leads.Number)), 30, inner)
		return
	}
	size := min(inner.H+8, inner.W*0.72/float32(len(hidden)))
	inner = inner.Centre().Around(min(inner.W, 190+size*float32(len(hidden))), inner.H+8)
	for i, place := range inner.CutRight(size*float32(len(hidden))).Cells(len(hidden), 1, 0) {
		f.Put(hidden[i].Look, place.Fit(1, 1))
	}
	f.Text(p.Say("puzzle.still_hidden"), 20, inner)
}
