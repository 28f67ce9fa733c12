package play

import (
	"dinotable/game"
	"dinotable/game/record"
)

// secrecy decides whose view a screen may show.
type secrecy struct {
	*sitting
	chosen      record.Privacy
	secretive   bool // players have something to hide all through the game
	latch       latch
	holder      game.Seat // has opened the curtain, or is peeking
	begun       bool      // the player on turn has picked something
	cancelTimer func()    // of a peek
}

func newSecrecy(at *sitting, file *record.Record) *secrecy {
	s := &secrecy{sitting: at, chosen: file.Privacy, secretive: at.game.Secretive(file.Setup), latch: latch{Shell: at.Shell}, holder: game.Nobody, cancelTimer: func() {}}
	if !s.secretive { // a passing secret, such as rearranging, needs both hands
		s.chosen = record.Curtain
	}
	return s
}

// privacy is empty where the screen has no secrets to keep from the room.
func (s *secrecy) privacy() record.Privacy { return s.privacyHere(s.players, s.chosen) }

// unshared reports whether one person has the laptop to herself, and the others have phones. She opens its curtain only once.
func (s *secrecy) unshared() bool { return s.secretive && s.privacy() != "" && len(s.here()) == 1 }

// handOver hides the secrets of a screen that another player may be next to use.
func (s *secrecy) handOver() {
	if !s.unshared() {
		s.close()
	}
}

func (s *secrecy) close() {
	s.latch.shut()
	s.cancelTimer()
	s.holder, s.begun = game.Nobody, false
}

func (s *secrecy) secretAt(played int) bool {
	return s.Table.Secret(s.Host.Listener(game.Nobody).At(played).View)
}

// viewer is whose view the screen may show after a number of actions.
func (s *secrecy) viewer(played int) game.Seat {
	people, here := s.people(), s.here()
	switch {
	case !s.secretAt(played):
		return game.Nobody
	case len(here) == 1 && s.privacy() == "":
		return here[0]
	case len(people) == 0 || s.privacy() == record.Open:
		return game.Referee
	}
	return s.holder
}

// overheard reports whether somebody in the room must not learn what the player on turn knows.
func (s *secrecy) overheard() bool {
	return s.phone == nil && len(s.people()) > 1 && s.privacy() != record.Open && s.secretAt(s.Host.Played())
}

// peeks reports whether players look at their pieces on a board that otherwise lies face down.
func (s *secrecy) peeks() bool {
	return (s.privacy() == record.Peek || s.privacy() == record.KeyCard) && s.secretAt(s.Host.Played())
}

func (s *secrecy) peeking() bool { return s.holder != game.Nobody && s.peeks() }

// curtained reports whether the screen waits to be handed to the player on turn.
func (s *secrecy) curtained() bool {
	return s.privacy() == record.Curtain && !s.Timeline.Playing() && s.ourTurn() &&
		s.holder != s.Host.Status().Turn && s.secretAt(s.Host.Played())
}

// openCurtain hands the screen to the player on turn, and says since when she has looked away.
func (s *secrecy) openCurtain() (since int) {
	s.holder, since = s.Host.Status().Turn, s.Host.Played()
	for since > 0 && s.Host.StatusAt(since-1).Turn != s.holder && s.secretAt(since-1) {
		since--
	}
	return since
}
