// Package tactics owns the computer player that the offshoots share. It weighs each action by what it may win,
// what it brings into danger or out of it, and what it goes towards. Each game tells it what is new there.
package tactics

import (
	"dinotable/game"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

// Temper is how well a level plays.
type Temper struct {
	Strays  int     // actions in a hundred that it picks at random
	Whim    float32 // points of chance on each score
	Recalls bool    // what it has seen of the enemies
	Caution float32 // how much of a danger it heeds
	Plans   bool    // it guards its pieces and its goal, and keeps its secrets
}

var tempers = map[roster.Level]Temper{
	roster.Hatchling: {Strays: 45, Whim: 12},
	roster.Easy:      {Strays: 32, Whim: 8, Recalls: true},
	roster.Medium:    {Strays: 15, Whim: 4, Recalls: true, Caution: 0.3},
	roster.Hard:      {Whim: 0.4, Recalls: true, Caution: 1, Plans: true},
}

// Mind is one look at a position. A game fills in what it knows better, before it surveys the board.
type Mind struct {
	*skirmish.View
	Temper
	// Worth is what each rank is worth, in points. A Sergeant has about 20.
	Worth [skirmish.Ranks]float32
	// Spoils is the share of an enemy's worth that taking it gains, and Glory what any fight won adds.
	Spoils, Glory float32
	// Stake is what more hangs on the piece on each square, of either side.
	Stake skirmish.Plane[float32]
	// Hazard is the chance that entering a square is the end of any piece but a Miner.
	Hazard skirmish.Plane[float32]
	// Shelter marks the squares on which that awaits an enemy.
	Shelter skirmish.Plane[bool]
	// Clue weighs the ranks that a hidden piece may have, beyond their numbers. It may be nil.
	Clue func(skirmish.Piece) Odds
	// Ghosts has a clue for some of the enemies that fell unseen.
	Ghosts []Odds
	Lures  []Lure

	foes    []*foe
	foeAt   skirmish.Plane[*foe]
	threats skirmish.Plane[uint64] // a bit for each foe that could strike there
	ways    ways
	aims    skirmish.Plane[*aim]
	flag    *game.Square // the seat's own, if it is to be guarded
	itch    float32      // from 0 to 1, as the game drags on with no fight
}

// Lure draws some pieces to a square.
type Lure struct {
	At    game.Square
	Value func(from game.Square) float32
	Why   roster.Reason
}

func newMind(view *skirmish.View, temper Temper) *Mind {
	m := &Mind{View: view, Temper: temper, Spoils: 1, Worth: [skirmish.Ranks]float32{
		skirmish.Spy: 8, skirmish.Scout: 12, skirmish.Miner: 22, skirmish.Sergeant: 20, skirmish.Lieutenant: 30, skirmish.Captain: 45,
		skirmish.Major: 70, skirmish.Colonel: 110, skirmish.General: 170, skirmish.Marshal: 250,
		skirmish.Bomb: 30, skirmish.Flag: 1000, skirmish.Cannon: 45,
	}}
	for side := range game.Seat(view.Seats) {
		if side != view.Seat && side != view.Partner(view.Seat) && view.Lost[side][skirmish.Marshal] == 0 {
			m.Worth[skirmish.Spy] = 50
		}
	}
	const patience = 120 // turns
	limit := patience
	if view.QuietLimit > 0 {
		limit = min(limit, view.QuietLimit*2/3+1)
	}
	m.itch = min(1, float32(view.Quiet)/float32(limit))
	return m
}
