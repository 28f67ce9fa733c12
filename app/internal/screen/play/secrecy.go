package play

import (
	"cmp"

	"dinotable/app/internal/host"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// secrecy decides whose view the shared screen may show.
type secrecy struct {
	*sitting
	privacy     record.Privacy // empty when no two people share the screen
	latch       latch
	holder      game.Seat // has opened the curtain, or is peeking
	begun       bool      // the player on turn has picked something
	cancelTimer func()    // of a peek
	undoAsked   bool      // since the game last changed
}

func newSecrecy(at *sitting, file *record.Record) *secrecy {
	s := &secrecy{sitting: at, privacy: privacyOf(at.players, file), latch: latch{Shell: at.Shell}, holder: game.Nobody, cancelTimer: func() {}}
	if s.privacy != "" && !at.game.Secretive(file.Setup) { // a passing secret, such as rearranging, needs both hands
		s.privacy = record.Curtain
	}
	return s
}

func privacyOf(players []seating.Player, file *record.Record) record.Privacy {
	if len(seating.People(players)) < 2 {
		return ""
	}
	return cmp.Or(file.Privacy, record.Peek)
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
	people := seating.People(s.players)
	switch {
	case !s.secretAt(played):
		return game.Nobody
	case len(people) == 1:
		return people[0]
	case len(people) == 0 || s.privacy == record.Open:
		return game.Referee
	}
	return s.holder
}

// overheard reports whether somebody in the room must not learn what the player on turn knows.
func (s *secrecy) overheard() bool {
	return s.privacy != "" && s.privacy != record.Open && s.secretAt(s.Host.Played())
}

// peeks reports whether players look at their pieces on a board that otherwise lies face down.
func (s *secrecy) peeks() bool {
	return (s.privacy == record.Peek || s.privacy == record.KeyCard) && s.secretAt(s.Host.Played())
}

func (s *secrecy) peeking() bool { return s.holder != game.Nobody && s.peeks() }

// curtained reports whether the screen waits to be handed to the player on turn.
func (s *secrecy) curtained() bool {
	return s.privacy == record.Curtain && !s.Timeline.Playing() && s.personsTurn() &&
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

// ask hides every secret first: a question is often for the other player.
func (s *secrecy) ask(dialog widgets.Dialog) {
	s.close()
	s.Table.Reset()
	s.Dialogs.Ask(dialog)
}

// askConsent puts the host's questions to the person in a seat.
func (s *secrecy) askConsent(question host.Cause, to host.Report) {
	player := s.players[to.Viewer]
	answer := func(agreed bool) func() {
		return func() { _ = s.Host.Listener(to.Viewer).Answer(to.Stamp, agreed) } // a late answer counts for nothing
	}
	switch question {
	case host.UndoAsked:
		s.undoAsked = true
		text := s.Say("table.undo.consent", player.Named())
		s.Announcer.Say(text)
		s.ask(widgets.Dialog{Picture: player.Face, Text: text, Buttons: []widgets.Button{
			{Name: "no", Icon: "ui-close", Text: s.Say("table.undo.no"), Tone: widgets.Inset, Wanted: true, Press: answer(false)},
			{Name: "yes", Icon: "ui-undo", Text: s.Say("table.undo.agree"), Tone: widgets.Inset, Press: answer(true)},
		}})
	case host.DrawOffered:
		text := s.Say("table.draw.offered", player.Named())
		s.Announcer.Say(text)
		s.ask(widgets.Dialog{Picture: player.Face, Text: text, Buttons: []widgets.Button{
			{Name: "agree", Icon: "ui-handshake", Text: s.Say("table.draw.agree"), Tone: widgets.Inset, Press: answer(true)},
			{Name: "play on", Icon: "ui-play", Text: s.Say("table.draw.play_on"), Tone: widgets.Onward, Wanted: true, Press: answer(false)},
		}})
	}
}
