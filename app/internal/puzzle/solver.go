package puzzle

import (
	"reflect"
	"slices"

	"dinotable/game"
)

// worlds is every state that the pupil cannot tell from the real one.
type worlds []game.State

// solver searches what the pupil can know. The other side is taken to know everything, and to play its best.
type solver struct {
	pupil   game.Seat
	reached func(game.Event) bool
}

// sight is what the pupil is shown of an action, and the worlds in which she is shown just that.
type sight struct {
	events []game.Event
	status game.Status
	worlds worlds
}

// after plays an action in each world that allows it.
func (s solver) after(before worlds, action game.Action) (sights []sight) {
	for _, world := range before {
		next, events, err := world.Apply(action)
		if err != nil {
			continue
		}
		shown := s.shown(events)
		at := slices.IndexFunc(sights, func(other sight) bool { return other.is(shown, next.Status()) })
		if at < 0 {
			at, sights = len(sights), append(sights, sight{events: shown, status: next.Status()})
		}
		sights[at].worlds = append(sights[at].worlds, next)
	}
	return sights
}

func (s solver) shown(events []game.Event) (shown []game.Event) {
	for _, event := range events {
		if seen := event.SeenBy(s.pupil); seen != nil {
			shown = append(shown, seen)
		}
	}
	return shown
}

func (s sight) is(events []game.Event, status game.Status) bool {
	return s.status == status && reflect.DeepEqual(s.events, events)
}

func (s solver) done(seen sight) bool {
	return seen.status.Over() && seen.status.Winner == s.pupil || slices.ContainsFunc(seen.events, s.reached)
}

// sure reports whether an action, whoever plays it, leaves the pupil sure of her aim with so many more moves.
func (s solver) sure(before worlds, action game.Action, moves int) bool {
	sights := s.after(before, action)
	for _, seen := range sights {
		if !s.done(seen) && !s.forces(seen.worlds, moves) {
			return false
		}
	}
	return len(sights) > 0
}

// forces reports whether the pupil is sure of her aim within so many moves of her own.
func (s solver) forces(now worlds, moves int) bool {
	switch status := now[0].Status(); {
	case status.Over() || moves == 0:
		return false
	case status.Turn == s.pupil:
		return slices.ContainsFunc(now[0].View(s.pupil).Legal(), func(action game.Action) bool { return s.sure(now, action, moves-1) })
	}
	tried := map[game.Action]bool{}
	for _, world := range now {
		for _, reply := range world.View(world.Status().Turn).Legal() {
			if !tried[reply] && !s.sure(now, reply, moves) {
				return false
			}
			tried[reply] = true
		}
	}
	return true
}

// needs counts the moves that the pupil needs after a reply, up to those that she has.
func (s solver) needs(now worlds, reply game.Action, most int) (moves int) {
	for moves < most && !s.sure(now, reply, moves) {
		moves++
	}
	return moves
}
