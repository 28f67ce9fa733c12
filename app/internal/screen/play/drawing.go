package play

import (
	"fyne.io/fyne/v2"

	"dinotable/app/internal/host"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/widgets"
)

// moment is what the table may show and do now.
func (s *Screen) moment() table.Moment {
	m := s.Moment(s.secrecy.viewer(s.Host.Played()))
	if s.ourTurn() && !s.presenter.pen.On {
		s.Invite(&m, person{s.caption, s.questions, s.adviser, s.peek, s.tutor})
	}
	return m
}

// prompt says whose turn it is and what to do.
func (s *Screen) prompt() string {
	switch status := s.Host.Status(); {
	case s.presenter.pen.On:
		return s.Say("study.pen")
	case status.Over():
		verdict, why := table.WordEnding(s.Settings.Words, s.Table, s.players, status)
		return verdict + " " + why + " " + s.ending.kindWord()
	case s.secrecy.curtained():
		return s.Say("table.curtain.turn", s.onTurn().Named())
	case s.questions.awaited() != game.Nobody:
		return s.Say("phones.asked", s.players[s.questions.awaited()].Named())
	case s.computersTurn():
		return s.Say("table.playing", s.onTurn().Named())
	case s.party.Away(status.Turn) && !s.ourTurn():
		return s.Say("phones.away", s.onTurn().Named())
	case s.phone != nil && !s.ourTurn():
		return s.Say("table.turn", s.onTurn().Named())
	}
	return s.Table.Prompt(s.moment())
}

// Draw fills the screen with the table, the bar above it, and whatever covers them.
func (s *Screen) Draw(f *widgets.Frame) {
	s.followLanguage()
	switch s.keepTime(); {
	case s.phone != nil:
		s.drawOnPhone(f)
	case s.presenting():
		s.drawPresented(f)
	default:
		s.presenter.pen.On = false
		if s.drawInFull(f); s.ways.Presenting != nil {
			f.Add(widgets.Spot{Name: "present", Key: fyne.KeyP, Press: s.PresentButton(s.ways.Presenting).Press, Unseen: true})
		}
	}
}

func (s *Screen) drawInFull(f *widgets.Frame) {
	latch := &s.secrecy.latch
	switch {
	case s.paused():
		s.drawPause(f)
	case s.secrecy.curtained():
		latch.drawCurtain(f, s.onTurn(), s.prompt(), func() { s.drawBar(f) }, func() { s.animate(s.secrecy.openCurtain()) })
	case s.Host.Status().Over() && !s.Timeline.Playing():
		s.ending.draw(f, s.unsaved)
	default:
		s.drawTable(f)
		if s.drawBar(f); latch.lifted {
			latch.drawLifted(f, s.onTurn(), s.peek.call(), func() {
				s.caption.refusal = nil
				s.peek.begin()
			})
		}
	}
}

func (s *Screen) drawTable(f *widgets.Frame) {
	const pointedTurns = 2 // of a long game
	if s.Timeline.Playing() {
		s.Timeline.Draw(f)
		f.Block()
		f.Add(widgets.Spot{Name: "skip", Area: f.Bounds, Wanted: true, Unseen: true, Press: func() {
			s.Stage.Hush()
			if s.skip(); s.phone != nil && len(s.people()) == 1 { // nobody else is watching, and the computer waits for the laptop
				s.laptop.skip()
			}
		}})
		return
	}
	moment := s.moment()
	if s.Table.Draw(f, moment); s.presenting() {
		s.drawForClass(f, moment)
	}
	f.Guide = s.Settings.Hand && moment.Input != nil && (!s.game.Traits().Long || s.Host.Status().Turns < pointedTurns)
	s.peek.offer(f)
	s.adviser.drawAdvice(f, moment)
	s.tutor.draw(f, moment)
}

func (s *Screen) skip() {
	s.audience.stop()
	s.Timeline.Finish()
}

// person takes what is done on the table.
type person struct {
	*caption
	questions *questions
	adviser   *adviser
	peek      peek
	tutor     *tutor
}

func (p person) Submit(seat game.Seat, seen host.Stamp, action game.Action) {
	p.refuseFor(p.Host.Submit(seat, seen, action))
}
func (p person) Refuse(rule game.Rule, message string) { p.refuse(game.Grounds{Rule: rule}, message) }
func (p person) RefuseUnseen()                         { p.refuseWithoutReason() }
func (p person) Ask(dialog widgets.Dialog)             { p.questions.ask(dialog) }

func (p person) Play(effect sound.Effect) {
	p.refusal, p.begun, p.adviser.heeded = nil, true, true
	p.peek.prolong()
	p.tutor.dismiss()
	p.Announcer.Play(effect)
}
