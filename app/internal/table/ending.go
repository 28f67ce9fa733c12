package table

import (
	"time"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Outcome says who has won a game that is over, and why.
func Outcome(w words.Language, table Table, players []seating.Player, status game.Status) string {
	return verdict(w, players, status.Winner) + " " + whyOver(w, table, players, status)
}

// whyOver names the loser, who would take "the other side" for the winner.
func whyOver(w words.Language, table Table, players []seating.Player, status game.Status) string {
	if status.Winner == game.Nobody || len(players) != 2 {
		return w.Say(table.WhyOver(status))
	}
	return w.Say(table.WhyOver(status), players[status.Winner.Opponent()].Named())
}

func verdict(w words.Language, players []seating.Player, winner game.Seat) string {
	if winner == game.Nobody {
		return w.Say("table.end.draw")
	}
	return w.Say("table.end.wins", players[winner].Named())
}

func (s *Session) celebrate() {
	s.endedAt = s.host.Stage.Now()
	s.host.Announcer.Play(sound.Fanfare)
	s.host.Announcer.SayNext(s.prompt())
}

// drawEnding cheers every player, and the winner most.
func (s *Session) drawEnding(f *widgets.Frame) {
	const party = 2600 * time.Millisecond
	status, t := s.match.Status(), f.Progress(s.endedAt, party)
	f.Veil()
	f.Guide = s.host.Settings.Hand
	panel := f.Bounds.Centre().Around(880, 600)
	f.Panel(panel)
	inner := panel.Inset(28)
	f.Text(verdict(s.language, s.players, status.Winner), 54, inner.CutTop(70))
	f.Text(whyOver(s.language, s.table, s.players, status), 24, inner.CutTop(40))
	s.drawEndingButtons(f, inner.CutBottom(120))
	inner.CutBottom(12)

	for seat, at := range inner.Row(len(s.players), 250, 8) {
		player, won := s.players[seat], game.Seat(seat) == status.Winner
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
	if s.unsaved != nil {
		s.drawUnsaved(f, widgets.Rect{X: 8, Y: 8, W: signWidth, H: 60})
	}
	drawConfetti(f, t)
}

func (s *Session) drawEndingButtons(f *widgets.Frame, at widgets.Rect) {
	buttons := []widgets.Button{
		{Name: "home", Icon: "ui-home", Text: s.say("table.end.home"), Tone: widgets.Inset, Press: s.host.Home},
		{Name: "undo", Icon: "ui-undo", Text: s.say("table.end.undo"), Tone: widgets.Inset, Press: s.undo()},
		{Name: "review", Icon: "ui-eye", Text: s.say("table.end.review"), Tone: widgets.Inset, Press: func() {
			s.unveiled = true
			s.host.Review(store.Game{File: s.file, Match: s.match})
		}},
		{Name: "rematch", Icon: "ui-again", Text: s.say("table.end.rematch"), Tone: widgets.Onward, Wanted: true, Press: s.host.Rematch},
	}
	next, offered := s.host.NextStep()
	if winner := s.match.Status().Winner; offered && winner != game.Nobody && s.players[winner].Person() {
		buttons = append(buttons, next)
	}
	for i, place := range at.Row(len(buttons), 156, 12) {
		f.Button(buttons[i], place)
	}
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
