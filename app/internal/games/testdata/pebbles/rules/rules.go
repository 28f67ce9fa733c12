// Package rules owns the rules of Pebbles. Three players take from one heap in turn, each
// as far as a secret reach allows, and whoever takes the last pebble wins.
package rules

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/game"
)

// The game's name, its one refusal and its one ending.
const (
	Kind       game.Kind   = "pebbles"
	RuleReach  game.Rule   = "reach"
	ReasonLast game.Reason = "last_pebble"
)

// The most pebbles in a heap, and in a turn.
const (
	MostPebbles = 20
	MostTaken   = 3
)

// Seats spells the seats.
var Seats = []string{"north", "east", "west"}

// Rules is the house rules.
type Rules struct {
	Heap int `toml:"heap" about:"how many pebbles there are"`
}

// Start is a position. What it leaves out is as in a new game.
type Start struct {
	Turn  string `toml:"turn" json:"turn"`
	Taken int    `toml:"taken" json:"taken"`
}

// Kind names the game.
func (Start) Kind() game.Kind { return Kind }

// Setup is a game as a file holds it.
type Setup struct {
	Rules Rules `toml:"rules"`
	Start Start `toml:"start"`
}

// Default is the printed rules.
func Default() game.Setup { return &Setup{Rules: Rules{Heap: 15}} }

// Kind names the game.
func (*Setup) Kind() game.Kind { return Kind }

// SeatNames spells the seats.
func (*Setup) SeatNames() []string { return Seats }

// Begin deals each player a reach of 2 or 3.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	first := slices.Index(Seats, cmp.Or(s.Start.Turn, Seats[0]))
	switch {
	case s.Rules.Heap < 1 || s.Rules.Heap > MostPebbles:
		return nil, game.BadSetup("rules.heap", "it must be from 1 to %d", MostPebbles)
	case s.Start.Taken < 0 || s.Start.Taken >= s.Rules.Heap:
		return nil, game.BadSetup("start.taken", "it must leave some of the heap")
	case first < 0:
		return nil, game.BadSetup("start.turn", "it must be one of %q", Seats)
	}
	chance := seed.Chance("reach")
	opening := state{status: game.Opening(game.Seat(first)), heap: s.Rules.Heap, taken: s.Start.Taken}
	for seat := range opening.reach {
		opening.reach[seat] = MostTaken - chance.Below(2)
	}
	return opening, nil
}

// Take is the action of taking some pebbles.
func Take(count int) game.Action { return game.Action(fmt.Sprint("take ", count)) }

// Took is the game's one event.
type Took struct {
	By    game.Seat
	Count int
}

// SeenBy tells everyone.
func (e Took) SeenBy(game.Seat) game.Event { return e }

type state struct {
	status      game.Status
	heap, taken int
	reach       [3]int
}

func (s state) Status() game.Status { return s.status }

func (s state) Position() game.Position {
	return Start{Turn: Seats[max(0, s.status.Turn)], Taken: s.taken}
}

func (s state) Apply(action game.Action) (game.State, []game.Event, error) {
	if err := s.status.CheckOpen(); err != nil {
		return nil, nil, err
	}
	took := Took{s.status.Turn, 1 + slices.Index([]game.Action{Take(1), Take(2), Take(3)}, action.Tidy())}
	switch {
	case took.Count == 0:
		return nil, nil, game.RuleNotation.Refuse("Write take 1, take 2 or take 3.")
	case took.Count > min(s.reach[took.By], s.heap-s.taken):
		return nil, nil, game.Grounds{Rule: RuleReach}.RefuseInSecret("You cannot take that many.")
	}
	s.status.Turn, s.status.Turns = (took.By+1)%3, s.status.Turns+1
	if s.taken += took.Count; s.taken == s.heap {
		s.status = s.status.Ended(took.By, ReasonLast)
	}
	return s, []game.Event{took}, nil
}

// View is what one seat knows.
type View struct {
	game.Status
	Seat  game.Seat
	Left  int
	Reach [3]int // 0 where it is hidden
}

func (s state) View(seat game.Seat) game.View {
	view := View{Status: s.status, Seat: seat, Left: s.heap - s.taken}
	for owner, reach := range s.reach {
		if seat.Sees(game.Seat(owner)) {
			view.Reach[owner] = reach
		}
	}
	return view
}

// Legal lists what the seat may take.
func (v View) Legal() (actions []game.Action) {
	for count := 1; !v.Over() && v.Seat == v.Turn && count <= min(v.Reach[v.Turn], v.Left); count++ {
		actions = append(actions, Take(count))
	}
	return actions
}
