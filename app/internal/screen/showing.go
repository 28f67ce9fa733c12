package screen

import (
	"dinotable/app/internal/host"
	"dinotable/app/internal/table"
	"dinotable/game"
)

// Showing is the one path from a host to a table: for a game, its second window, a lesson and a review.
type Showing struct {
	Host     *host.Host
	Table    table.Table
	Timeline *Timeline
	// Dress adds to a moment what only the screen knows.
	Dress func(*table.Moment)
}

// Moment is what the table may show a viewer now.
func (s *Showing) Moment(viewer game.Seat) table.Moment { return s.MomentAt(viewer, s.Host.Played()) }

// MomentAt is what the table may show a viewer of the moment after a number of actions.
func (s *Showing) MomentAt(viewer game.Seat, played int) table.Moment {
	return s.dressed(s.Host.Listener(viewer).At(played))
}

// Cues animates, for a viewer, the action that led to the moment after a number of actions.
func (s *Showing) Cues(viewer game.Seat, played int) []table.Cue {
	told := s.Host.Listener(viewer)
	after := told.At(played)
	return s.Table.Cues(s.dressed(told.At(played-1)), s.dressed(after), after.Events)
}

func (s *Showing) dressed(told host.Report) table.Moment {
	m := table.Moment{
		View: told.View, Status: told.Status, Viewer: told.Viewer, Played: told.Played, Past: s.Host.Listener(game.Nobody).EventsAt,
		TimeLeft: told.TimeLeft, Pencilled: told.Guesses,
	}
	s.Dress(&m)
	return m
}

// Person is how a screen takes what is done on its table.
type Person interface {
	table.Feedback
	// Submit is handed an action of the seat on turn, and the moment at which it was chosen.
	Submit(seat game.Seat, seen host.Stamp, action game.Action)
	// RefuseUnseen refuses a choice that found no action in a hand that is face down.
	RefuseUnseen()
}

// Invite lets a person act at a moment, for the seat on turn.
func (s *Showing) Invite(m *table.Moment, person Person) {
	mover := s.Host.Listener(m.Status.Turn)
	if m.Input = (input{person, mover, m.Status.Turn, s.Host.Stamp()}); m.Viewer.Sees(m.Status.Turn) {
		m.Own = mover.Now().View
	}
}

// input keeps a table from reaching the screen, and the host.
type input struct {
	Person
	mover host.Listener
	seat  game.Seat
	seen  host.Stamp
}

func (in input) Act(action game.Action) { in.Submit(in.seat, in.seen, action) }

func (in input) Pencil(guess game.Guess) { _ = in.mover.Guess(guess) } // a table offers only what can be guessed

func (in input) Decide(choose func(game.View) (game.Action, bool)) {
	if action, found := choose(in.mover.Now().View); found {
		in.Act(action)
	} else {
		in.RefuseUnseen()
	}
}
