package play

import (
	"slices"
	"time"

	"dinotable/app/internal/host"
	"dinotable/app/internal/table"
	"dinotable/game"
)

func (s *Screen) interrupt() {
	s.Timeline.Stop()
	s.audience.stop()
	if s.phone == nil {
		s.Host.Computers.Hold()
	}
	s.secrecy.handOver()
	s.endTurn()
}

// endTurn drops what was meant only for the moment that has passed.
func (s *Screen) endTurn() {
	s.cancelWait()
	s.adviser.drop()
	s.Table.Reset()
	s.caption.refusal = nil
}

// hear follows the game, which the host has saved by now.
func (s *Screen) hear(cause host.Cause, now host.Report) {
	if cause == host.DrawDeclined || cause == host.UndoDeclined {
		s.ending.decliner = s.Host.Decliner()
		s.caption.tellDeclined(cause, s.ending.decliner)
		return
	}
	s.caption.news, s.ending.decliner = news{}, game.Nobody
	s.movedOn()
	s.questions.drop()
	clear(s.ending.wishes)
	s.unsaved.check()
	s.tutor.dismiss()
	if cause == host.Jumped {
		s.tutor.since, s.skipping = now.Played, false
		s.interrupt()
		s.Announcer.Hush()
		s.settle()
		return
	}
	s.endTurn()
	if s.secrecy.begun = false; s.secrecy.peeks() {
		s.secrecy.close()
	}
	s.animate(now.Played - 1)
}

// hearQuestion is told what only one seat is.
func (s *Screen) hearQuestion(cause host.Cause, _ host.Report) {
	if cause == host.UndoAsked || cause == host.DrawOffered {
		s.questions.catchUp()
	}
}

// animate plays all that has happened since a number of actions.
func (s *Screen) animate(since int) {
	var cues []table.Cue
	for played := since; played < s.Host.Played() && !s.skipping; played++ {
		cues = append(cues, s.Cues(s.secrecy.viewer(played), played+1)...)
	}
	s.Timeline.Play(cues, s.settle)
}

// settle does what comes once the table is at rest.
func (s *Screen) settle() {
	const spokenTurns = 4 // of a long game: four hundred would wear anyone out
	status := s.Host.Status()
	if s.secrecy.holder != status.Turn && !s.secrecy.unshared() {
		s.secrecy.holder = game.Nobody
	}
	if s.turnJustCame() {
		s.buzz()
	}
	switch {
	case status.Over():
		s.ending.celebrate()
		s.Announcer.SayNext(s.prompt())
	case !s.covered && !s.skipping && s.tutor.teach(s.settle):
		s.peek.takeFocus()
	case s.computersTurn():
		s.letComputerPlay()
	default:
		s.peek.takeFocus()
		if !s.game.Traits().Long || status.Turns < spokenTurns || s.phone != nil {
			s.Announcer.SayNext(s.prompt())
		}
	}
}

// peopleOut reports whether computers have been left to finish the game among themselves.
func (s *Screen) peopleOut() bool {
	people := s.people()
	return len(people) > 0 && s.computersTurn() && !slices.ContainsFunc(people, func(seat game.Seat) bool { return !s.Host.Out(s.Host.Played(), seat) })
}

func (s *Screen) skipToTheEnd() {
	s.skipping = true
	s.Announcer.Hush()
	s.tutor.dismiss()
	s.Timeline.Stop()
	s.settle()
}

// letComputerPlay holds a computer's move back until a child has had time to look, and the voice has finished.
// It also waits while people are asked about an undo, since it would make their answers late.
func (s *Screen) letComputerPlay() {
	const pause, poll = 650 * time.Millisecond, 150 * time.Millisecond
	if s.phone != nil {
		return
	}
	due := s.Stage.Now()
	if !s.skipping {
		due += s.Timeline.Paced(pause)
	}
	s.cancelWait()
	s.Host.Computers.Proceed(func(move func() error) {
		var try func()
		try = func() {
			if s.Announcer.Speaking() || s.questions.weighingUndo() {
				s.cancelWait = s.Stage.After(poll, try)
			} else {
				s.caption.refuseFor(move())
			}
		}
		s.cancelWait = s.Stage.After(max(0, due-s.Stage.Now()), try)
	})
}
