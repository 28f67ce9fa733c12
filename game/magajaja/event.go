package magajaja

import "dinotable/game"

// Moved is an egg travelling along a route. Egg is an index into View.Eggs.
type Moved struct {
	By    game.Seat
	Egg   int
	Route Route
}

// SeenBy tells everyone.
func (e Moved) SeenBy(game.Seat) game.Event { return e }

// Glowed is an egg showing its colour on a token. A match wins the top task.
type Glowed struct {
	By       game.Seat
	Egg      int
	Homeland Homeland
	Colour   Colour
	Match    bool
}

// SeenBy tells everyone.
func (e Glowed) SeenBy(game.Seat) game.Event { return e }

// Flew is an egg leaving a token for an icon.
type Flew struct {
	Egg      int
	From, To Space
}

// SeenBy tells everyone.
func (e Flew) SeenBy(game.Seat) game.Event { return e }

// Drew is a player taking cards, which ends the turn.
type Drew struct {
	By    game.Seat
	Cards []Card

	secret bool
}

// SeenBy shows other players only the backs when hands are hidden.
func (e Drew) SeenBy(viewer game.Seat) game.Event {
	if e.secret && !viewer.Sees(e.By) {
		e.Cards = make([]Card, len(e.Cards))
	}
	return e
}
