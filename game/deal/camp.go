package deal

import (
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
)

const (
	campRows = 4
	frontRow = campRows - 1
	walledIn = 20 // more steps than any way out takes
)

// lanes holds the left column of each way between the lakes.
var lanes = [...]int8{0, 4, 8}

var campGrid = game.Grid{Cols: classic.Size, Rows: campRows}

// camp is one side's setup, back row first.
type camp [campRows][classic.Size]classic.Rank

func (c *camp) at(s game.Square) classic.Rank {
	if !campGrid.Contains(s) {
		return classic.None
	}
	return c[s.Row][s.Col]
}

func (c *camp) swap(a, b game.Square) {
	c[a.Row][a.Col], c[b.Row][b.Col] = c[b.Row][b.Col], c[a.Row][a.Col]
}

// pitch puts the camp on a side's four rows.
func (c *camp) pitch(board *classic.Board, side game.Seat) {
	for _, at := range classic.Home(side) {
		var piece classic.Piece
		if rank := c[classic.Depth(side, at)][at.Col]; rank != classic.None {
			piece = classic.Piece{Side: side, Rank: rank}
		}
		board.Put(at, piece)
	}
}

// mend rids some squares of a full army of their flaws. The Flag and its Bombs stay put.
func (c *camp) mend(flag game.Square, squares []game.Square, chance *game.Chance) {
	loose := slices.DeleteFunc(slices.Clone(squares), func(at game.Square) bool { return at.Distance(flag) <= 1 })
	c.improve(loose, func() int { return c.flaws(flag) }, chance)
}

// improve swaps pieces at random for as long as that lowers a count, so a sound
// setup keeps whatever else chance gave it.
func (c *camp) improve(loose []game.Square, count func() int, chance *game.Chance) {
	const swaps = 600
	least := count()
	for i := 0; i < swaps && least > 0 && len(loose) > 1; i++ {
		a, b := game.Pick(chance, loose), game.Pick(chance, loose)
		c.swap(a, b)
		if now := count(); now < least {
			least = now
		} else {
			c.swap(a, b)
		}
	}
}

// waysOut counts the steps that each soldier needs to leave the camp, once
// those before it have gone.
func (c *camp) waysOut() (steps [campRows][classic.Size]int) {
	for at := range campGrid.Squares() {
		steps[at.Row][at.Col] = walledIn
	}
	queue := make([]game.Square, 0, campRows*classic.Size)
	reach := func(at game.Square, in int) {
		if c.at(at).Soldier() && steps[at.Row][at.Col] == walledIn {
			steps[at.Row][at.Col], queue = in, append(queue, at)
		}
	}
	for _, col := range lanes {
		reach(game.Square{Col: col, Row: frontRow}, 1)
		reach(game.Square{Col: col + 1, Row: frontRow}, 1)
	}
	for i := 0; i < len(queue); i++ {
		for _, step := range game.Directions() {
			reach(queue[i].Plus(step), steps[queue[i].Row][queue[i].Col]+1)
		}
	}
	return steps
}

// post says how many steps from the field a rank belongs, and what each step
// too few or too many counts. Officers stand behind a screen, but near enough
// to answer a raid; Miners and the Spy are kept for later.
type post struct{ nearest, farthest, weight int }

var posts = [classic.Unknown]post{
	classic.Marshal:    {2, 3, 6},
	classic.General:    {2, 3, 6},
	classic.Colonel:    {2, 3, 4},
	classic.Major:      {2, 5, 3},
	classic.Captain:    {1, 5, 1},
	classic.Lieutenant: {1, 7, 1},
	classic.Sergeant:   {1, walledIn, 0},
	classic.Miner:      {3, 8, 2},
	classic.Scout:      {1, 8, 1},
	classic.Spy:        {2, 4, 4},
}

// What the other flaws count.
const (
	bareSeal      = 3 // a Bomb beside the Flag, with nobody to meet the Miner
	bareFlag      = 3 // no Captain or Major stays near it
	crowdedLeader = 3 // for each column that the Marshal and the General stand too close
	straySpy      = 2 // for each step that it needs to avenge the General
	lateScout     = 2
	lateCaptain   = 1
	blockedLane   = 4
	blindLane     = 1 // no Scout at its mouth
	weakLane      = 5 // no senior officer behind it
)

// flaws counts what an experienced player would hold against a setup.
func (c *camp) flaws(flag game.Square) (flaws int) {
	const (
		earlyScouts, earlyCaptains = 4, 2
		leadersApart               = 3 // columns
	)
	var (
		place [classic.Unknown]game.Square // of the last of each rank
		early [classic.Unknown]int
	)
	waysOut := c.waysOut()
	for at := range campGrid.Squares() {
		rank, steps := c.at(at), waysOut[at.Row][at.Col]
		post := posts[rank]
		flaws += post.weight * max(0, post.nearest-steps, steps-post.farthest)
		if place[rank] = at; steps <= 2 {
			early[rank]++
		}
		if rank == classic.Bomb && at.Distance(flag) == 1 && !c.holds(at, 1, classic.Sergeant, classic.Major) {
			flaws += bareSeal
		}
	}
	for _, col := range lanes {
		flaws += c.laneFlaws(col)
	}
	marshal, general, spy := place[classic.Marshal], place[classic.General], place[classic.Spy]
	flaws += crowdedLeader * max(0, leadersApart-int(max(marshal.Col-general.Col, general.Col-marshal.Col)))
	flaws += straySpy * (spy.Distance(general) - 1)
	flaws += lateScout*max(0, earlyScouts-early[classic.Scout]) + lateCaptain*max(0, earlyCaptains-early[classic.Captain])
	if !c.holds(flag, 3, classic.Captain, classic.Major) {
		flaws += bareFlag
	}
	return flaws
}

func (c *camp) laneFlaws(col int8) (flaws int) {
	left, right := game.Square{Col: col, Row: frontRow}, game.Square{Col: col + 1, Row: frontRow}
	if c.at(left) == classic.Bomb || c.at(right) == classic.Bomb {
		flaws += blockedLane
	}
	if c.at(left) != classic.Scout && c.at(right) != classic.Scout {
		flaws += blindLane
	}
	if !c.holds(left, 2, classic.Colonel, classic.Marshal) && !c.holds(right, 2, classic.Colonel, classic.Marshal) {
		flaws += weakLane
	}
	return flaws
}

// holds reports whether a rank between two stands within some steps of a square.
func (c *camp) holds(centre game.Square, steps int8, weakest, strongest classic.Rank) bool {
	for down := -steps; down <= steps; down++ {
		width := steps - max(down, -down)
		for across := -width; across <= width; across++ {
			if rank := c.at(centre.Plus(game.Square{Col: across, Row: down})); rank >= weakest && rank <= strongest {
				return true
			}
		}
	}
	return false
}
