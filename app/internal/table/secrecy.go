package table

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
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

// discreet words a refusal so that it betrays nothing that is face down.
func (s *Session) discreet(refusal *game.Refusal) *game.Refusal {
	// Even a player who is peeking gets no reason: it would be spoken, and would stay on the screen.
	if privacy := s.privacy(); !refusal.Secret || privacy == "" || privacy == record.Open || !s.secretAt(s.match.Played()) {
		return refusal
	}
	return faceDown
}

// faceDown stands in for any refusal whose reason would betray a hidden piece or card.
var faceDown = &game.Refusal{Rule: guide.RuleFaceDown, Message: "That cannot be done. Try something else."}

func (s *Session) peekButton(seat game.Seat) (widgets.Button, bool) {
	privacy := s.privacy()
	if (privacy != record.Peek && privacy != record.KeyCard) || !s.players[seat].Person() || !s.secretAt(s.match.Played()) {
		return widgets.Button{}, false
	}
	key := peekKeys[seat]
	button := widgets.Button{
		Name: "peek " + widgets.SpotName(key), Icon: "ui-eye-shut", Text: "Hold " + string(key), Tone: widgets.Inset, Key: key, Repeats: true,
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

// curtained reports whether the screen waits to be handed to the player on turn.
func (s *Session) curtained() bool {
	status := s.match.Status()
	return s.privacy() == record.Curtain && !status.Over() && !s.timeline.Playing() &&
		s.players[status.Turn].Person() && s.secrecy.holder != status.Turn && s.secretAt(s.match.Played())
}

// openCurtain shows the player on turn what happened while he looked away.
func (s *Session) openCurtain() {
	seat, now := s.match.Status().Turn, s.match.Played()
	s.secrecy.holder = seat
	from := now
	for from > 0 && s.match.StatusAt(from-1).Turn != seat && s.secretAt(from-1) {
		from--
	}
	var cues []Cue
	for played := from + 1; played <= now; played++ {
		cues = append(cues, s.cues(played)...)
	}
	s.timeline.Play(cues, s.settle)
}

// DrawCurtain fills the window with a curtain that one player is to open.
func DrawCurtain(f *widgets.Frame, player look.Player, text string, open func()) {
	f.Scenery("scene-curtain", nil, widgets.Rect{})
	panel := f.Bounds.At(0.5, 0.55).Around(560, 460)
	f.Panel(panel)
	inner := panel.Inset(30)
	faces := inner.CutTop(190)
	f.Put(player.Portrait(), faces.Fit(1, 1))
	f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 3}, faces.At(0.68, 0.8).Around(76, 76))
	f.Put(widgets.Picture{Name: "ui-eye"}, faces.At(0.68, 0.8).Around(58, 58))
	f.Button(widgets.Button{
		Name: "open curtain", Icon: "ui-play", Text: "Only I am looking", Tone: widgets.Onward, Wanted: true, Press: open,
	}, inner.CutBottom(88).Centre().Around(400, 88))
	f.Text(text, 30, inner)
}
