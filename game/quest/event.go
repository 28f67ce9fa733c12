package quest

import (
	"dinotable/game"
	"dinotable/game/junior"
)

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
