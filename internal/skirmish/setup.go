package skirmish

import (
	"dinotable/game"
)

// Setup is the setup of any offshoot, which can be laid out on a Field.
type Setup interface {
	game.Setup
	// Bare is the field that the house rules and a seed give, with nothing on it.
	Bare(game.Seed) Field
	// Camp lists the squares on which a side sets up, from its back row and its own left.
	Camp(*Field, game.Seat) []game.Square
	// Deal lays out a side at random. Files with no board replay through it, so it must never change.
	Deal(*Field, game.Seat, *game.Chance)
	// Staged returns the same house rules with a position. The turn may be Nobody.
	Staged(f *Field, turn game.Seat) Setup
	// Position is its [start].
	Position() game.Position
	// Loosened returns a position of the game under house rules that can hold it, or nil for any other.
	Loosened(game.Position) Setup
}

// Opening is how a setup begins, with every secret shown.
func Opening(setup game.Setup, seed game.Seed) (View, error) {
	state, err := setup.Begin(seed)
	if err != nil {
		return View{}, err
	}
	viewer, _ := state.View(game.Referee).(Viewer)
	return viewer.Common(), nil
}
