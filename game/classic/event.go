package classic

import "dinotable/game"

// Moved is a move onto an empty square.
type Moved struct {
	By game.Seat
	game.Move
	LastRepeat bool // the two-squares rule now bars going straight back
}

// SeenBy tells everyone.
func (e Moved) SeenBy(game.Seat) game.Event { return e }

// Fought is an attack.
type Fought struct {
	By game.Seat
	game.Move
	Attacker, Defender Rank
	Outcome            game.Outcome
	Silent             bool // the defender did not show its rank
}

// SeenBy keeps a silent defender's rank for its owner.
func (e Fought) SeenBy(viewer game.Seat) game.Event {
	if e.Silent && !viewer.Sees(e.By.Opponent()) {
		e.Defender = Unknown
	}
	return e
}

// Rescued is a captured piece coming back.
type Rescued struct {
	By   game.Seat
	Rank Rank
	At   game.Square
}

// SeenBy tells everyone.
func (e Rescued) SeenBy(game.Seat) game.Event { return e }
