package host

import (
	"slices"
	"time"

	"dinotable/game"
	"dinotable/game/bot"
)

// Listener is the game as one viewer may know it: a seat, game.Nobody or game.Referee.
type Listener struct {
	host   *Host
	viewer game.Seat
}

// Report is one moment, as a listener is told it.
type Report struct {
	Stamp  Stamp
	Played int
	Status game.Status
	Viewer game.Seat
	View   game.View
	Events []game.Event // of the action that led here

	// These are as they stand now, whichever moment is reported.
	TimeLeft []time.Duration // for each seat; nil with no clock
	Guesses  []game.Guess    // the viewer's own
}

// Cause is why a listener is told something.
type Cause uint8

// The causes. The last two are questions, put to one seat at a time, which it is to Answer.
const (
	Acted        Cause = iota + 1 // an action was played
	Jumped                        // the game went back or forward
	Guessed                       // the listener's seat changed one of its guesses
	DrawDeclined                  // the Decliner wants to play on
	UndoDeclined                  // the Decliner wants the last action to stand
	UndoAsked                     // may the last action be taken back?
	DrawOffered                   // shall the game be a draw?
)

// ear is a listener's wish to be told.
type ear struct {
	Listener
	hear func(Cause, Report)
}

// Listener returns a viewer's place at the game.
func (h *Host) Listener(viewer game.Seat) Listener { return Listener{h, viewer} }

// Hear has the listener told of each change, and of each question to its seat, until stop is called.
func (l Listener) Hear(hear func(Cause, Report)) (stop func()) {
	h, added := l.host, &ear{l, hear}
	h.ears = append(h.ears, added)
	return func() {
		h.ears = slices.DeleteFunc(slices.Clone(h.ears), func(other *ear) bool { return other == added })
	}
}

func everybody(game.Seat) bool { return true }

// tell makes every report first, since whoever hears one may act at once.
func (h *Host) tell(cause Cause, told func(game.Seat) bool) {
	for _, ear := range h.ears {
		if told(ear.viewer) {
			report := ear.Now()
			h.untold = append(h.untold, func() { ear.hear(cause, report) })
		}
	}
	for len(h.untold) > 0 {
		next := h.untold[0]
		h.untold = h.untold[1:]
		next()
	}
}

// Now reports the present moment.
func (l Listener) Now() Report { return l.At(l.host.Played()) }

// At reports the moment after a number of actions.
func (l Listener) At(played int) Report {
	m := l.host.match
	return Report{
		Stamp: l.host.stamp, Played: played, Status: m.StatusAt(played), Viewer: l.viewer,
		View: m.ViewAt(played, l.viewer), Events: m.EventsAt(played, l.viewer),
		TimeLeft: slices.Clone(l.host.Clock.left), Guesses: l.guesses(),
	}
}

// EventsAt is the events of the action that led to the moment after a number of actions.
func (l Listener) EventsAt(played int) []game.Event { return l.host.match.EventsAt(played, l.viewer) }

// Knowledge is all that the listener has been told up to now.
func (l Listener) Knowledge() game.Knowledge { return l.host.match.Knowledge(l.viewer) }

// Advise thinks out a hint for the listener's seat, which must be on turn. A Strict host never calls back.
func (l Listener) Advise(then func(bot.Advice)) (cancel func()) {
	if l.host.Strict() {
		return func() {}
	}
	return think(l, bot.Hint, then)
}
