package quest

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

// View is what one seat knows, were its memory perfect.
type View struct {
	game.Status
	junior.Table
	Seat     game.Seat
	Rules    Rules
	Phase    Phase
	Die      junior.Species      // None unless Turning
	Turned   [2]junior.Species   // what each player turned over last, until that player rolls again
	Exposed  []game.Square       // what the player on turn can reach
	Returned []game.Square       // what may be swapped while Rearranging
	Recent   [2][]game.Square    // of each side's pieces, up to the last three turned back, the latest first
	Lost     [2][]junior.Species // each side's removed pieces, weakest first
}

func (s *state) View(seat game.Seat) game.View {
	view := View{
		Status: s.status, Table: s.table.SeenBy(seat), Seat: seat, Rules: s.rules, Phase: s.phase, Die: s.die, Turned: s.turned,
		Returned: slices.Clone(s.returned), Recent: [2][]game.Square{slices.Clone(s.recent[0]), slices.Clone(s.recent[1])},
	}
	for at := range junior.Grid().Squares() {
		if lost := s.removed.At(at); !lost.Empty() {
			view.Lost[lost.Side] = append(view.Lost[lost.Side], lost.Species)
		}
		if !s.status.Over() && s.table.Board.At(at).BelongsTo(s.status.Turn.Opponent()) && s.exposed(at) {
			view.Exposed = append(view.Exposed, at)
		}
	}
	slices.Sort(view.Lost[junior.Orange])
	slices.Sort(view.Lost[junior.Purple])
	return view
}

// Legal lists the seat's choices.
func (v View) Legal() []game.Action {
	if v.Over() || v.Seat != v.Turn {
		return nil
	}
	var actions []game.Action
	switch v.Phase {
	case Rolling:
		actions = append(actions, Roll)
	case Turning:
		for _, at := range v.Exposed {
			actions = append(actions, TurnOver(at))
		}
	case Picking:
		for _, volcano := range v.Eggs[v.Seat.Opponent()].Remaining() {
			actions = append(actions, volcano.Action())
		}
	case Rearranging:
		actions = append(actions, Done)
		for _, one := range v.Returned {
			for _, other := range v.Returned {
				if one != other {
					actions = append(actions, Swap(one, other))
				}
			}
		}
	}
	return actions
}

// Recall lists the last n of a side's pieces that were turned back, three at most.
func (v View) Recall(side game.Seat, n int) []game.Square {
	return v.Recent[side][:min(n, len(v.Recent[side]))]
}

// Rolled is the die coming to rest.
type Rolled struct {
	Face junior.Species
}

// SeenBy tells everyone.
func (e Rolled) SeenBy(game.Seat) game.Event { return e }

// Turned is a piece shown to both players. A match leaves the board.
type Turned struct {
	By      game.Seat
	At      game.Square
	Species junior.Species
	Match   bool
}

// SeenBy tells everyone.
func (e Turned) SeenBy(game.Seat) game.Event { return e }

// Returned is a meteorite bringing a side's removed pieces back.
type Returned struct {
	Owner   game.Seat
	Squares []game.Square
}

// SeenBy tells everyone.
func (e Returned) SeenBy(game.Seat) game.Event { return e }

// Swapped is an owner exchanging two returned pieces.
type Swapped struct {
	Owner      game.Seat
	One, Other game.Square
}

// SeenBy tells only the owner.
func (e Swapped) SeenBy(viewer game.Seat) game.Event {
	if viewer.Sees(e.Owner) {
		return e
	}
	return nil
}
