package play

import (
	"fyne.io/fyne/v2"

	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/widgets"
)

// moment is what the table may show and do now.
func (s *Screen) moment() table.Moment {
	m := s.Moment(s.secrecy.viewer(s.Host.Played()))
	if s.personsTurn() {
		s.Invite(&m, person{s.caption, s.adviser, s.peek, s.tutor})
	}
	return m
}

// prompt says whose turn it is and what to do.
func (s *Screen) prompt() string {
	switch status := s.Host.Status(); {
	case status.Over():
		verdict, why := table.WordEnding(s.Settings.Words, s.Table, s.players, status)
		return verdict + " " + why + " " + s.ending.kindWord()
	case s.secrecy.curtained():
		return s.Say("table.curtain.turn", s.onTurn().Named())
	case !s.personsTurn():
		return s.Say("table.playing", s.onTurn().Named())
	}
	return s.Table.Prompt(s.moment())
}

// Draw fills the window with the table, the bar above it, and whatever covers them.
func (s *Screen) Draw(f *widgets.Frame) {
	const pointedTurns = 2 // of a long game
	status, latch := s.Host.Status(), &s.secrecy.latch
	s.keepTime()
	switch {
	case s.paused():
		s.drawPause(f)
		return
	case s.secrecy.curtained():
		latch.drawCurtain(f, s.onTurn(), s.prompt(), func() { s.drawBar(f) }, func() { s.animate(s.secrecy.openCurtain()) })
		return
	case s.Timeline.Playing():
		s.Timeline.Draw(f)
		f.Block()
		f.Add(widgets.Spot{Name: "skip", Area: f.Bounds, Wanted: true, Unseen: true, Press: func() {
			s.audience.stop()
			s.Stage.Hush()
			s.Timeline.Finish()
		}})
	case status.Over():
		s.ending.draw(f, s.unsaved)
		return
	default:
		moment := s.moment()
		s.Table.Draw(f, moment)
		f.Guide = s.Settings.Hand && moment.Input != nil && (!s.game.Traits().Long || status.Turns < pointedTurns)
		s.peek.offer(f)
		s.adviser.drawAdvice(f, moment)
		s.tutor.draw(f, moment)
	}
	if s.drawBar(f); latch.lifted {
		latch.drawLifted(f, s.onTurn(), s.peek.call(), func() {
			s.caption.refusal = nil
			s.peek.begin()
		})
	}
}

func (s *Screen) drawBar(f *widgets.Frame) {
	hint := screen.PressIf(!s.Host.Strict() && s.personsTurn() && !s.secrecy.curtained() && !s.Timeline.Playing(), func() {
		s.caption.refusal = nil
		s.peek.prolong()
		s.tutor.dismiss()
		s.adviser.ask()
	})
	room := f.Bar([]widgets.Button{
		{Name: "home", Says: s.Say("bar.home"), Icon: "ui-home", Press: s.ways.Home},
		{Name: "undo", Says: s.Say("bar.undo"), Icon: "ui-undo", Press: s.Host.Undo(), Key: fyne.KeyPageUp, Repeats: true},
		{Name: "redo", Says: s.Say("bar.redo"), Icon: "ui-redo", Press: s.Host.Redo(), Key: fyne.KeyPageDown, Repeats: true},
	}, []widgets.Button{
		{Name: "settings", Says: s.Say("bar.settings"), Icon: "ui-settings", Press: s.ways.OpenSettings},
		{Name: "rules", Says: s.Say("bar.rules"), Icon: "ui-rules", Key: fyne.KeyF1, Press: s.ways.OpenRules},
		{Name: "hint", Says: s.Say("bar.hint"), Icon: "ui-hint", Key: fyne.KeyH, Press: hint},
	})
	if s.Host.Saving.Fault != nil {
		s.unsaved.drawInBar(f, &room)
	}
	switch {
	case s.secrecy.curtained():
	case s.caption.refusal != nil:
		s.caption.drawRefusal(f, room)
	case s.adviser.asked && !s.adviser.heeded:
		s.adviser.drawCaption(f, room)
	default:
		s.caption.draw(f, room, s.prompt())
	}
}

// person takes what is done on the table.
type person struct {
	*caption
	adviser *adviser
	peek    peek
	tutor   *tutor
}

func (p person) Submit(seat game.Seat, seen host.Stamp, action game.Action) {
	p.refuseFor(p.Host.Submit(seat, seen, action))
}
func (p person) Refuse(rule game.Rule, message string) { p.refuse(game.Grounds{Rule: rule}, message) }
func (p person) RefuseUnseen()                         { p.refuseWithoutReason() }
func (p person) Ask(dialog widgets.Dialog)             { p.ask(dialog) }

func (p person) Play(effect sound.Effect) {
	p.refusal, p.begun, p.adviser.heeded = nil, true, true
	p.peek.prolong()
	p.tutor.dismiss()
	p.Announcer.Play(effect)
}
