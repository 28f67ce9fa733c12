package belief

import "dinotable/game/classic"

// conduct is what a piece's behaviour says of its rank.
type conduct struct {
	likelihood Odds
	chased     classic.Rank // the strongest known soldier that it stepped up to
	steps      int
	// A piece does the same thing turn after turn, so each sign counts once for
	// each rank that it concerns.
	shown [signs][classic.Unknown + 1]bool
}

// sign is a kind of behaviour.
type sign int

const (
	spared sign = iota
	met
	neared
	guarded
	overlooked
	invaded
	signs
)

func newConduct() (c conduct) {
	for rank := classic.Spy; rank < classic.Unknown; rank++ {
		c.likelihood[rank] = 1
	}
	return c
}

// first notes a sign toward a rank, and reports whether it is new.
func (c *conduct) first(s sign, toward classic.Rank) bool {
	was := c.shown[s][toward]
	c.shown[s][toward] = true
	return !was
}

// tell is how typical some behaviour is of the Spy, a Scout, a Miner, a
// Sergeant or Lieutenant, a Captain or Major, and a senior officer.
type tell [6]float32

func (c *conduct) heed(t *tell) {
	kinds := [...]int{classic.Scout: 1, classic.Miner: 2, classic.Sergeant: 3, classic.Lieutenant: 3,
		classic.Captain: 4, classic.Major: 4, classic.Colonel: 5, classic.General: 5, classic.Marshal: 5}
	for rank := classic.Spy; rank <= classic.Marshal; rank++ {
		c.likelihood[rank] *= t[kinds[rank]]
	}
}

// The tells and the odds below were fitted to games: see docs/measurements.md.
var (
	idles        = tell{0.95, 0.95, 0.95, 0.95, 0.95, 0.95} // at home, while another sets out
	setsOut      = tell{1, 1.4, 0.85, 0.85, 1, 1}
	walks        = tell{1, 0.86, 1, 1, 1, 1}
	invades      = tell{0.4, 1.2, 1, 1, 1, 0.85}
	meetsHidden  = tell{1, 1.3, 1, 0.8, 0.9, 1}
	sparesHidden = tell{1, 0.7, 0.7, 0.5, 1, 1}
)

// How much each kind of behaviour changes the odds of the ranks that would beat
// the enemy concerned.
const (
	sparedOdds    = 0.18 // sparing him
	sparedGuarded = 0.65 // the same, where he has a guard
	nearedOdds    = 1.5  // coming within two steps of him
	guardOdds     = 1.7  // standing by an officer who does not run from him, for each rank above Sergeant
)

const (
	defusingOdds = 2.3 // of a Miner, for stepping up to a Bomb
	overlookOdds = 0.8 // of a Scout, for leaving an open line to a hidden enemy unused
)
