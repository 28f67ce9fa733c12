package play

import (
	"time"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// ending is the screen of a game that is over.
type ending struct {
	*sitting
	since time.Duration
}

func (e *ending) celebrate() {
	e.since = e.Stage.Now()
	e.Announcer.Play(sound.Fanfare)
}

// draw cheers every player, and the winner most.
func (e *ending) draw(f *widgets.Frame, unsaved *unsaved) {
	const party = 2600 * time.Millisecond
	status, t := e.Host.Status(), f.Progress(e.since, party)
	f.Veil()
	f.Guide = e.Settings.Hand
	panel := f.Bounds.Centre().Around(880, 600)
	f.Panel(panel)
	inner := panel.Inset(28)
	verdict, why := table.WordEnding(e.Settings.Words, e.Table, e.players, status)
	f.Text(verdict, 54, inner.CutTop(70))
	f.Text(why, 24, inner.CutTop(40))
	e.drawButtons(f, inner.CutBottom(120))
	inner.CutBottom(12)

	for seat, at := range inner.Row(len(e.players), 250, 8) {
		player, won := e.players[seat], game.Seat(seat) == status.Winner
		f.Text(player.Name, 26, at.CutBottom(38))
		at.CutTop(84)
		face := at.Fit(1, 1)
		if !won && status.Winner != game.Nobody {
			face = face.Scaled(0.8)
		}
		face = face.Moved(0, -26*max(0, widgets.Wave(t, 4))*(1-t))
		f.Put(player.Portrait(), face)
		if !won {
			f.Put(widgets.Picture{Name: "ui-star"}, face.At(0.86, 0.84).Around(64, 64))
			continue
		}
		f.Put(widgets.Picture{Name: "crown"}, face.At(0.5, -0.1).Around(104, 104))
		f.Put(widgets.Picture{Name: "trophy"}, face.At(0.92, 0.76).Around(112, 112))
	}
	if e.Host.Saving.Fault != nil {
		unsaved.draw(f, widgets.Rect{X: 8, Y: 8, W: signWidth, H: 60})
	}
	drawConfetti(f, t)
}

func (e *ending) drawButtons(f *widgets.Frame, at widgets.Rect) {
	buttons := []widgets.Button{
		{Name: "home", Icon: "ui-home", Text: e.Say("table.end.home"), Tone: widgets.Inset, Press: e.ways.Home},
		{Name: "undo", Icon: "ui-undo", Text: e.Say("table.end.undo"), Tone: widgets.Inset, Press: e.Host.Undo()},
		{Name: "review", Icon: "ui-eye", Text: e.Say("table.end.review"), Tone: widgets.Inset, Press: func() { e.ways.Review(e.Host.Unveil()) }},
		{Name: "rematch", Icon: "ui-again", Text: e.Say("table.end.rematch"), Tone: widgets.Onward, Wanted: true, Press: e.ways.Rematch},
	}
	if winner := e.Host.Status().Winner; e.ways.NextStep != nil && winner != game.Nobody && e.players[winner].Person() {
		buttons = append(buttons, e.ways.NextStep())
	}
	screen.DrawButtons(f, buttons, at.Row(len(buttons), 156, 12))
}

func drawConfetti(f *widgets.Frame, t float32) {
	const scraps = 36
	colours := []theme.Colour{theme.Sun, theme.Red.Colour, theme.RGB(0x35C29A), theme.RGB(0x4FB3E8), theme.RGB(0xF07FA8)}
	for i := 0; i < scraps && t < 1; i++ {
		// Multiples of two primes scatter the scraps the same way every time.
		across, delay := float32(i*37%scraps)/scraps, float32(i*23%scraps)/scraps*0.4
		fall := widgets.Span(t, delay, delay+0.6)
		at := f.Bounds.At(across+0.02*widgets.Wave(fall+across, 2), fall*1.1-0.05)
		scrap := widgets.Box{Fill: colours[i%len(colours)], Radius: 4}
		f.Warp(scrap, widgets.Point{X: 18, Y: 18}, at.Around(18, 11+7*widgets.Wave(fall+across, 4)), 1)
	}
}
