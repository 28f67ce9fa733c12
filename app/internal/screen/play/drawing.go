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
	if s.ourTurn() {
		s.Invite(&m, person{s.caption, s.questions, s.adviser, s.peek, s.tutor})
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
	if s.language != s.Settings.Words { // at the laptop
		s.takeUpLanguage()
	}
	if s.keepTime(); s.phone != nil {
		s.drawOnPhone(f)
	} else {
		s.drawInFull(f)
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
	s.Table.Draw(f, moment)
	f.Guide = s.Settings.Hand && moment.Input != nil && (!s.game.Traits().Long || s.Host.Status().Turns < pointedTurns)
	s.peek.offer(f)
	s.adviser.drawAdvice(f, moment)
	s.tutor.draw(f, moment)
}

func (s *Screen) skip() {
	s.audience.stop()
	s.Timeline.Finish()
}

// barButtons leaves a phone only what belongs to its seat.
func (s *Screen) barButtons() (left, right []widgets.Button) {
	hint := screen.PressIf(!s.Host.Strict() && s.ourTurn() && !s.secrecy.curtained() && !s.Timeline.Playing(), func() {
		s.caption.refusal = nil
		s.peek.prolong()
		s.tutor.dismiss()
		s.adviser.ask()
	})
	left = []widgets.Button{
		{Name: "home", Says: s.Say("bar.home"), Icon: "ui-home", Press: s.ways.Home},
		{Name: "undo", Says: s.Say("bar.undo"), Icon: "ui-undo", Press: s.undo(), Key: fyne.KeyPageUp, Repeats: true},
		{Name: "redo", Says: s.Say("bar.redo"), Icon: "ui-redo", Press: s.Host.Redo(s.here()), Key: fyne.KeyPageDown, Repeats: true},
	}
	right = []widgets.Button{
		{Name: "settings", Says: s.Say("bar.settings"), Icon: "ui-settings", Press: s.ways.OpenSettings},
		{Name: "rules", Says: s.Say("bar.rules"), Icon: "ui-rules", Key: fyne.KeyF1, Press: s.ways.OpenRules},
		{Name: "hint", Says: s.Say("bar.hint"), Icon: "ui-hint", Key: fyne.KeyH, Press: hint},
	}
	switch phones := s.phonesButton(s.Say("phones.play"), s.secrecy.secretive && s.secrecy.curtained()); {
	case s.phone != nil:
		return left[1:], right[1:]
	case len(s.here()) == 0 && s.party.InUse(): // nobody here has a move to take back
		return left[:1], append(right[:2], phones...)
	default:
		return left, append(right, phones...)
	}
}

// undo is nil while an answer is awaited, so that asking again and again cannot keep another player from the table.
func (s *sitting) undo() func() {
	if _, asked := s.Host.Question(); asked != game.Nobody && s.party.InUse() && !s.sitsHere(asked) {
		return nil
	}
	return s.Host.Undo(s.here())
}

func (s *Screen) drawBar(f *widgets.Frame) {
	room := f.Bar(s.barButtons())
	if f.Upright() && s.called() {
		drawYourTurn(f, s.Say("phones.your_turn"))
	}
	if s.unsaved.showing() {
		s.unsaved.drawInBar(f, &room)
	}
	switch {
	case s.secrecy.curtained():
	case s.caption.refusal != nil:
		s.caption.drawRefusal(f, room)
	case s.adviser.showing():
		s.adviser.drawCaption(f, room)
	default:
		s.caption.draw(f, room, s.prompt())
	}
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
