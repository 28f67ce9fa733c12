package table

import (
	"cmp"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// secrecy is who has the shared screen to themselves just now.
type secrecy struct {
	latch       latch
	holder      game.Seat // has opened the curtain, or is peeking
	begun       bool      // the player on turn has picked something
	cancelTimer func()    // of a peek
}

func (s *secrecy) stopTimer() {
	if s.cancelTimer != nil {
		s.cancelTimer()
		s.cancelTimer = nil
	}
}

func (s *secrecy) close() {
	s.latch.shut()
	s.stopTimer()
	s.holder, s.begun = game.Nobody, false
}

// privacy is the style in force, and empty when no two people share the screen.
func (s *Session) privacy() record.Privacy {
	switch kind := s.file.Setup.Kind(); {
	case len(seating.People(s.players)) < 2:
		return ""
	case kind == game.Quest: // its one secret is rearranging, which needs both hands
		return record.Curtain
	}
	return cmp.Or(s.file.Privacy, record.Peek)
}

func (s *Session) secretAt(played int) bool {
	return s.table.Secret(s.match.ViewAt(played, game.Nobody))
}

// viewer is whose view the screen may show after a number of actions.
func (s *Session) viewer(played int) game.Seat {
	people := seating.People(s.players)
	switch {
	case !s.secretAt(played):
		return game.Nobody
	case len(people) == 1:
		return people[0]
	case len(people) == 0 || s.privacy() == record.Open:
		return game.Referee
	}
	return s.secrecy.holder
}

// overheard reports whether somebody in the room must not learn what the player on turn knows.
func (s *Session) overheard() bool {
	privacy := s.privacy()
	return privacy != "" && privacy != record.Open && s.secretAt(s.match.Played())
}

// refuseDiscreetly refuses in words that betray nothing that is face down. Even a
// player who is peeking gets no reason: it would be spoken, and would stay on the screen.
func (s *Session) refuseDiscreetly(why *game.Refusal) {
	if why.Secret && s.overheard() {
		s.refuseWithoutReason()
	} else {
		s.refuse(game.Grounds{Rule: why.Rule, Variant: why.Variant}, s.language.Refusal(why))
	}
}

func (s *Session) refuseWithoutReason() {
	s.refuse(game.Grounds{Rule: guide.RuleFaceDown}, s.say("refusal.face_down"))
}

// focusOnOpening takes the focus from wherever the last player left it.
func (s *Session) focusOnOpening() {
	if s.curtained() {
		s.host.Stage.FocusOn(firstPress)
	} else if s.awaitsPeek() {
		s.host.Stage.FocusOn(peekSpot)
	}
}

// ask hides every secret first: a question is often for the other player.
func (s *Session) ask(dialog widgets.Dialog) {
	s.secrecy.close()
	s.table.Reset()
	s.host.Ask(dialog)
}
