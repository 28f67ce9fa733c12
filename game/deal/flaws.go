package deal

import (
	"dinotable/game"
	"dinotable/game/classic"
)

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
