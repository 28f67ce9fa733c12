package table

import (
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// personsMoment finds the nearest other moment, back (-1) or forward (1), at
// which a person is to act. Stopping at a computer's would only make it move again.
func (s *Session) personsMoment(step int) (played int, found bool) {
	for played = s.match.Played() + step; played >= 0 && played <= s.match.Len(); played += step {
		turn := s.match.StatusAt(played).Turn
		if played == s.match.Len() || s.players[turn].Person() {
			return played, true
		}
	}
	return 0, false
}

func (s *Session) goTo(played int) {
	s.interrupt()
	s.news = news{}
	s.host.Announcer.Hush()
	s.match.Seek(played)
	s.Save()
	s.settle()
}

// undo is nil when there is nothing to take back.
func (s *Session) undo() func() {
	played, found := s.personsMoment(-1)
	if !found || s.unveiled {
		return nil
	}
	return func() {
		if people := seating.People(s.players); len(people) > 1 && (s.match.Status().Over() || s.revealsSince(played)) {
			s.askConsent(people, func() { s.goTo(played) })
		} else {
			s.goTo(played)
		}
	}
}

// redo is nil when nothing has been taken back.
func (s *Session) redo() func() {
	played, found := s.personsMoment(1)
	if !found {
		return nil
	}
	return func() { s.goTo(played) }
}

func (s *Session) revealsSince(played int) bool {
	for played++; played <= s.match.Played(); played++ {
		if slices.ContainsFunc(s.match.EventsAt(played, game.Nobody), reveals) {
			return true
		}
	}
	return false
}

// reveals reports whether an event showed somebody what had been hidden.
func reveals(event game.Event) bool {
	switch event := event.(type) {
	case classic.Moved:
		return event.From.Distance(event.To) > 1
	case classic.Fought, classic.Rescued, triumph.Fought, junior.Picked, quest.Turned, magajaja.Glowed, magajaja.Drew:
		return true
	}
	return false
}

// askConsent asks each person in turn; one refusal ends it.
func (s *Session) askConsent(people []game.Seat, then func()) {
	if len(people) == 0 {
		then()
		return
	}
	player := s.players[people[0]]
	text := s.say("table.undo.consent", player.Named())
	s.host.Announcer.Say(text)
	s.ask(widgets.Dialog{Picture: player.Face, Text: text, Buttons: []widgets.Button{
		{Name: "no", Icon: "ui-close", Text: s.say("table.undo.no"), Tone: widgets.Inset, Wanted: true},
		{Name: "yes", Icon: "ui-undo", Text: s.say("table.undo.agree"), Tone: widgets.Inset, Press: func() { s.askConsent(people[1:], then) }},
	}})
}
