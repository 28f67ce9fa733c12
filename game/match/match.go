// Package match owns the referee: the one door through which every action
// passes, the history behind undo and redo, and what each seat is told.
package match

import (
	"slices"

	"dinotable/game"
)

// MaxActions is the most actions that one game may have.
const MaxActions = 100_000

// RuleTooLong refuses an action past MaxActions.
const RuleTooLong game.Rule = "too_long"

// A match keeps its recent states, and of the older ones only one in stride.
// The rest are played again on demand, so a long game takes little memory, and
// a jump costs the same however long the game is. Keeping more states would
// make long games slow to load, as the garbage collector must scan them.
const (
	recent = 32
	stride = 16
)

// Match is one game from its start. Going to any moment costs at most a few
// actions. It is not safe for concurrent use; its views are.
type Match struct {
	moments []moment // moments[0] is the start
	played  int
	now     game.State
}

// moment is the game after an action.
type moment struct {
	action game.Action
	status game.Status
	events []game.Event
	state  game.State // nil once it is let go
}

// New starts a game. Its errors are *game.SetupError.
func New(setup game.Setup, seed game.Seed) (*Match, error) {
	opening, err := setup.Begin(seed)
	if err != nil {
		return nil, err
	}
	return &Match{moments: []moment{{status: opening.Status(), state: opening}}, now: opening}, nil
}

// Fork returns an independent copy of the game up to now, with nothing undone.
func (m *Match) Fork() *Match {
	return &Match{moments: slices.Clone(m.moments[:m.played+1]), played: m.played, now: m.now}
}

// Grow makes room for a number of actions that are about to be applied.
func (m *Match) Grow(actions int) { m.moments = slices.Grow(m.moments, actions) }

func (m *Match) stateAt(played int) game.State {
	if played == m.played {
		return m.now
	}
	if kept := m.moments[played].state; kept != nil {
		return kept
	}
	state, _, _ := m.stateAt(played - 1).Apply(m.moments[played].action) // it was allowed before
	return state
}

// Apply plays an action for the seat on turn, and drops whatever had been
// undone. Its errors are *game.Refusal, and leave the match as it was.
func (m *Match) Apply(action game.Action) error {
	if m.played == MaxActions {
		return game.Grounds{Rule: RuleTooLong, Limit: MaxActions}.Refuse("A game can't go on for more than %d moves.", MaxActions)
	}
	next, events, err := m.now.Apply(action)
	if err != nil {
		return err
	}
	m.played, m.now = m.played+1, next
	m.moments = append(m.moments[:m.played], moment{action.Tidy(), next.Status(), events, next})
	if old := m.played - recent; old > 0 && old%stride != 0 {
		m.moments[old].state = nil
	}
	return nil
}

// Status says where the game stands.
func (m *Match) Status() game.Status { return m.now.Status() }

// View tells a seat what it may know now.
func (m *Match) View(seat game.Seat) game.View { return m.ViewAt(m.played, seat) }

// ViewAt tells a seat what it might know after a number of actions.
func (m *Match) ViewAt(played int, seat game.Seat) game.View { return m.stateAt(played).View(seat) }

// Events tells a seat what the latest action caused.
func (m *Match) Events(seat game.Seat) []game.Event { return m.EventsAt(m.played, seat) }

// EventsAt tells a seat what the last of a number of actions caused.
func (m *Match) EventsAt(played int, seat game.Seat) []game.Event {
	return m.moments[played].appendTold(nil, seat)
}

func (at moment) appendTold(told []game.Event, seat game.Seat) []game.Event {
	for _, event := range at.events {
		if seen := event.SeenBy(seat); seen != nil {
			told = append(told, seen)
		}
	}
	return told
}

// Knowledge gathers what a seat has been shown up to now.
func (m *Match) Knowledge(seat game.Seat) game.Knowledge { return m.KnowledgeAt(m.played, seat) }

// KnowledgeAt gathers what a seat had been shown after a number of actions.
func (m *Match) KnowledgeAt(played int, seat game.Seat) game.Knowledge {
	known := game.Knowledge{View: m.ViewAt(played, seat), Events: make([]game.Event, 0, played)}
	for _, moment := range m.moments[:played+1] {
		known.Events = moment.appendTold(known.Events, seat)
	}
	return known
}

// Position describes the whole table, secrets included.
func (m *Match) Position() game.Position { return m.now.Position() }

// Played counts the actions up to now.
func (m *Match) Played() int { return m.played }

// Len counts the actions played and those undone.
func (m *Match) Len() int { return len(m.moments) - 1 }

// StatusAt says where the game stood after a number of actions.
func (m *Match) StatusAt(played int) game.Status { return m.moments[played].status }

// Seek goes to the moment after a number of actions, or to the nearer end of
// the game. Going back is undo, and going forward redo.
func (m *Match) Seek(played int) {
	played = max(0, min(played, m.Len()))
	m.played, m.now = played, m.stateAt(played)
}

// Actions returns the actions up to now, and those undone. Both are secrets.
func (m *Match) Actions() (played, undone []game.Action) {
	all := make([]game.Action, m.Len())
	for i, moment := range m.moments[1:] {
		all[i] = moment.action
	}
	return all[:m.played:m.played], all[m.played:]
}
