package table

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// peekLimit closes a peek whose key is stuck or leant on.
const peekLimit = 10 * time.Second

// peekKeys lie far apart, so that each player has a corner of the keyboard.
var peekKeys = []fyne.KeyName{fyne.KeyA, fyne.KeyL, fyne.KeyZ, fyne.KeyM}

// secrecy is who has the shared screen to themselves just now.
type secrecy struct {
	peeker     game.Seat // holds a peek key or button
	holder     game.Seat // has opened the curtain
	cancelPeek func()
}

func (s *secrecy) stopPeeking() {
	s.peeker = game.Nobody
	if s.cancelPeek != nil {
		s.cancelPeek()
	}
}

func (s *secrecy) close() {
	s.stopPeeking()
	s.holder = game.Nobody
}

// People lists the seats that people play.
func People(players []look.Player) []game.Seat {
	var people []game.Seat
	for seat, player := range players {
		if player.Person() {
			people = append(people, game.Seat(seat))
		}
	}
	return people
}

// privacy is the style in force, and empty when no two people share the screen.
func (s *Session) privacy() record.Privacy {
	switch kind := s.file.Setup.Kind(); {
	case len(People(s.players)) < 2:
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
	people := People(s.players)
	switch {
	case !s.secretAt(played):
		return game.Nobody
	case len(people) == 1:
		return people[0]
	case len(people) == 0 || s.privacy() == record.Open:
		return game.Referee
	case s.privacy() == record.Curtain:
		return s.secrecy.holder
	}
	return s.secrecy.peeker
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
		s.refuse(why.Rule, s.language.Refusal(why))
	}
}

func (s *Session) refuseWithoutReason() { s.refuse(guide.RuleFaceDown, s.say("refusal.face_down")) }

func (s *Session) peekButton(seat game.Seat) (widgets.Button, bool) {
	privacy := s.privacy()
	if (privacy != record.Peek && privacy != record.KeyCard) || !s.players[seat].Person() || !s.secretAt(s.match.Played()) {
		return widgets.Button{}, false
	}
	key := peekKeys[seat]
	button := widgets.Button{
		Name: "peek " + widgets.SpotName(key), Icon: "ui-eye-shut", Text: s.say("table.peek", words.Text("Key", string(key))),
		Tone: widgets.Inset, Key: key, Repeats: true,
		Press: func() {
			s.secrecy.stopPeeking()
			s.secrecy.peeker = seat
			s.secrecy.cancelPeek = s.host.Stage.After(peekLimit, s.secrecy.stopPeeking)
		},
		Release: func() {
			if s.secrecy.peeker == seat {
				s.secrecy.stopPeeking()
			}
		},
	}
	if s.secrecy.peeker == seat {
		button.Icon, button.Tone = "ui-eye", widgets.Chosen
	}
	return button, true
}
