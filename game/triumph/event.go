package triumph

import (
	"dinotable/game"
	"dinotable/game/junior"
)

// Moved is a step onto an empty square.
type Moved struct {
	By game.Seat
	game.Move
	LastRepeat bool // stepping straight back is now barred
}

// SeenBy tells everyone.
func (e Moved) SeenBy(game.Seat) game.Event { return e }

// Fought is an attack, which shows both pieces.
type Fought struct {
	By game.Seat
	game.Move
	Attacker, Defender junior.Species
	Outcome            game.Outcome
}

// SeenBy tells everyone.
func (e Fought) SeenBy(game.Seat) game.Event { return e }

// Struck is a meteorite removing the dinosaur that picked it.
type Struck struct {
	Side    game.Seat
	At      game.Square
	Species junior.Species
}

// SeenBy tells everyone.
func (e Struck) SeenBy(game.Seat) game.Event { return e }

// Skipped is a turn lost for want of a legal action.
type Skipped struct {
	Side game.Seat
}

// SeenBy tells everyone.
func (e Skipped) SeenBy(game.Seat) game.Event { return e }
