package play

import (
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// waitingFor names those who are still setting up.
func (s *SetupScreen) waitingFor() string {
	return s.Say("phones.setup.waiting", seating.Names(s.Settings.Words, s.players, s.busy))
}

// drawMuster shows the room who is ready, while the armies are on phones.
func (s *SetupScreen) drawMuster(f *widgets.Frame) {
	f.Scenery("scene-curtain", nil, widgets.Rect{})
	f.Bar(s.barButtons())
	people := seating.People(s.players)
	panel := f.BelowBar().Centre().Around(min(f.Bounds.W-24, 860), 520)
	f.Panel(panel)
	inner := panel.Inset(24)
	f.Text(s.prompt(), 34, inner.CutTop(96))
	for i, at := range inner.Row(len(people), 340, 12) {
		player, state, mood := s.players[people[i]], words.Key("phones.setup.busy"), assets.Think
		switch {
		case s.desks[people[i]].ready:
			state, mood = "phones.setup.ready", assets.Cheer
		case s.party.Away(people[i]):
			state, mood = "phones.asleep", assets.Blink
		}
		f.Text(s.Say(state), 26, at.CutBottom(64))
		player.DrawNameplate(f, at.CutBottom(44).Centre().Around(min(at.W, 220), 38))
		face := at.Inset(6).Fit(1, 1)
		if mood == assets.Cheer {
			f.Put(table.Sun, face)
		}
		f.Put(player.Feeling(mood), face.Scaled(0.76))
	}
}

// drawReady lets a player look at her army on her phone until the others are done, and think again.
func (s *SetupScreen) drawReady(f *widgets.Frame, slots []table.Slot) {
	for _, slot := range slots {
		if slot.Look != nil {
			s.drawPiece(f, slot.Look, slot.Noun, slot.Area)
		}
	}
	area := f.Bounds.Inset(20)
	at := area.CutBottom(screen.ByShape[float32](f, 80, 110))
	f.Button(widgets.Button{Name: "not ready", Icon: "ui-edit", Text: s.Say("phones.setup.change"), Press: func() { s.ready = false }}, at.Centre().Around(min(at.W, 400), at.H))
	drawEdge(f, theme.Leaf, 7)
}
