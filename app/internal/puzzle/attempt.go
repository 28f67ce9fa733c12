package puzzle

import (
	"fmt"
	"reflect"
	"slices"

	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Attempt is a puzzle being solved. Only right moves are played.
type Attempt struct {
	Puzzle
	Aim   Aim
	File  *record.Record
	Pupil game.Seat

	of     Game
	maker  Maker
	solver solver
	played *match.Match
	asked  int // the actions before the question
	worlds worlds
	left   int // of the pupil's moves
	solved bool

	first   game.Action // the pupil's first move
	forks   bool        // after it, no one move would have done whatever the reply
	last    worlds      // before her latest move
	lastAt  int
	pointed widgets.SpotName
}

// Begin poses a puzzle. It does not prove it.
func Begin(of Game, p Puzzle) (*Attempt, error) {
	file, played, err := p.replay()
	if err != nil {
		return nil, err
	}
	maker, pupil := of.Puzzles(), played.Status().Turn
	aim, known := maker.Aims[p.Sort]
	if !known {
		return nil, fmt.Errorf("%s: %s has no puzzles that ask %q", p.Name, of.Kind(), p.Sort)
	}
	a := &Attempt{Puzzle: p, Aim: aim, File: file, Pupil: pupil, of: of, maker: maker, played: played, asked: played.Played(), left: p.Moves}
	a.solver = solver{pupil, func(event game.Event) bool { return aim.Reached != nil && aim.Reached(p.What, pupil, event) }}
	for _, setup := range maker.Arrangements(file.Setup, pupil) {
		if world, fits := a.fits(setup); fits {
			a.worlds = append(a.worlds, world)
		}
	}
	if len(a.worlds) == 0 {
		return nil, fmt.Errorf("%s: not even its own arrangement fits", p.Name)
	}
	a.last, a.lastAt = a.worlds, a.asked
	return a, nil
}

// fits plays the game from another start, and reports whether the pupil is shown the same all along.
func (a *Attempt) fits(setup game.Setup) (game.State, bool) {
	world, err := setup.Begin(a.File.Seed)
	for i := 0; err == nil && i < len(a.File.Actions); i++ {
		var events []game.Event
		if world, events, err = world.Apply(a.File.Actions[i]); !reflect.DeepEqual(a.solver.shown(events), a.played.EventsAt(i+1, a.Pupil)) {
			return nil, false
		}
	}
	return world, err == nil && reflect.DeepEqual(world.View(a.Pupil), a.played.View(a.Pupil)) && slices.Equal(a.unseen(world.View), a.unseen(a.played.View))
}

// unseen is what the pupil is told is still hidden.
func (a *Attempt) unseen(view func(game.Seat) game.View) (all []What) {
	for _, thing := range a.maker.Things(view, a.Pupil, settings.Vintage) {
		if !thing.Seen {
			all = append(all, thing.Is)
		}
	}
	slices.Sort(all)
	return all
}

// Prove says why a puzzle is no good: it has no sure answer, a shorter one, or no wrong one.
func Prove(of Game, p Puzzle) error {
	a, err := Begin(of, p)
	if err != nil {
		return err
	}
	right, all := len(a.Places()), len(a.things(a.worlds[0]))
	if p.Sort != Find {
		right, all = len(a.RightMoves()), len(a.played.View(a.Pupil).Legal())
	}
	switch {
	case right == 0:
		return fmt.Errorf("%s: no answer is sure in all %d arrangements that fit", p.Name, len(a.worlds))
	case p.Moves > 1 && a.solver.forces(a.worlds, p.Moves-1):
		return fmt.Errorf("%s: it can be done in fewer than %d moves", p.Name, p.Moves)
	case right == all:
		return fmt.Errorf("%s: every answer is right", p.Name)
	}
	return nil
}

// Match is a copy of the real game so far, with its secrets.
func (a *Attempt) Match() *match.Match { return a.played.Fork() }

// Arrangements counts those that fit what the pupil has been shown.
func (a *Attempt) Arrangements() int { return len(a.worlds) }

// Solved reports whether the aim has been reached.
func (a *Attempt) Solved() bool { return a.solved }

// Left counts the moves that the pupil still has.
func (a *Attempt) Left() int { return a.left }

// Shown reports whether one of the actions before the question, counted from 1, is worth watching.
func (a *Attempt) Shown(action int) bool {
	return a.maker.Idle == nil || !a.maker.Idle(a.played.StatusAt(action-1).Turn, a.Pupil)
}

func (a *Attempt) things(world game.State) []Thing {
	return a.maker.Things(world.View, a.Pupil, settings.Vintage)
}

// Candidates lists the places that can be pointed at.
func (a *Attempt) Candidates() (places []widgets.SpotName) {
	for _, thing := range a.things(a.worlds[0]) {
		places = append(places, thing.Place)
	}
	return places
}

// Moved lists the pieces that are still hidden, but have been seen to move.
func (a *Attempt) Moved() (places []widgets.SpotName) {
	for _, thing := range a.things(a.worlds[0]) {
		if thing.Moved && !thing.Seen {
			places = append(places, thing.Place)
		}
	}
	return places
}

// Places lists the right answers of a Find.
func (a *Attempt) Places() []widgets.SpotName {
	could := a.could(a.worlds)
	return slices.DeleteFunc(a.Candidates(), func(place widgets.SpotName) bool { return !slices.Equal(could[place], []What{a.What}) })
}

// could lists, in order, all that may be on each place.
func (a *Attempt) could(among worlds) map[widgets.SpotName][]What {
	could := map[widgets.SpotName][]What{}
	for _, world := range among {
		for _, thing := range a.things(world) {
			if at, found := slices.BinarySearch(could[thing.Place], thing.Is); !found {
				could[thing.Place] = slices.Insert(could[thing.Place], at, thing.Is)
			}
		}
	}
	return could
}

// RightMoves lists the pupil's right moves, of those that the rules list.
func (a *Attempt) RightMoves() []game.Action {
	return slices.DeleteFunc(a.played.View(a.Pupil).Legal(), func(action game.Action) bool { return a.solved || !a.solver.sure(a.worlds, action, a.left-1) })
}

// Verdict is what the solver makes of an answer. It depends on nothing that is hidden.
type Verdict string

// The verdicts.
const (
	Right  Verdict = "right"
	Unsure Verdict = "unsure" // it works in some arrangements only
	Wrong  Verdict = "wrong"
)

// Point answers a Find.
func (a *Attempt) Point(place widgets.SpotName) Verdict {
	switch could := a.could(a.worlds)[place]; {
	case !slices.Contains(could, a.What):
		return Wrong
	case len(could) > 1:
		return Unsure
	}
	a.solved, a.pointed = true, place
	return Right
}

// Play judges any move that the rules allow. A right one is played, and so are the stubbornest replies to it.
// Its errors are *game.Refusal.
func (a *Attempt) Play(action game.Action) (Verdict, error) {
	if err := a.played.Fork().Apply(action); err != nil {
		return Wrong, err
	}
	if !a.solver.sure(a.worlds, action, a.left-1) {
		if slices.ContainsFunc(a.worlds, func(world game.State) bool { return a.solver.sure(worlds{world}, action, a.left-1) }) {
			return Unsure, nil
		}
		return Wrong, nil
	}
	a.last, a.lastAt = a.worlds, a.played.Played()
	a.left--
	if a.apply(action); a.first == "" {
		a.first, a.forks = action, !a.solved && a.forking()
	}
	for !a.solved && a.played.Status().Turn != a.Pupil {
		a.apply(slices.MaxFunc(a.replies(), func(one, other game.Action) int {
			return a.solver.needs(a.worlds, one, a.left) - a.solver.needs(a.worlds, other, a.left)
		}))
	}
	return Right, nil
}

func (a *Attempt) replies() []game.Action { return a.played.View(a.played.Status().Turn).Legal() }

func (a *Attempt) apply(action game.Action) {
	_ = a.played.Apply(action) // it has been tried
	for _, seen := range a.solver.after(a.worlds, action) {
		if seen.is(a.played.Events(a.Pupil), a.played.Status()) {
			a.worlds, a.solved = seen.worlds, a.solver.done(seen)
		}
	}
}

// forking reports whether the pupil's next move has to depend on the reply.
func (a *Attempt) forking() bool {
	if a.played.Status().Turn == a.Pupil {
		return false
	}
	var always []game.Action
	begun := false
	for _, reply := range a.replies() {
		for _, seen := range a.solver.after(a.worlds, reply) {
			if a.solver.done(seen) {
				continue
			}
			if !begun {
				always, begun = seen.worlds[0].View(a.Pupil).Legal(), true
			}
			always = slices.DeleteFunc(always, func(action game.Action) bool { return !a.solver.sure(seen.worlds, action, a.left-1) })
		}
	}
	return begun && len(always) == 0
}

// Solve gives right answers until the puzzle, which must have been proven, is solved.
func (a *Attempt) Solve() {
	for !a.solved {
		if a.Sort == Find {
			a.Point(a.Places()[0])
		} else {
			_, _ = a.Play(a.RightMoves()[0]) // the rules list it
		}
	}
}
