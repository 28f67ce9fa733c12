package deal

import (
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

// mend swaps pieces at random for as long as that removes flaws, so a sound
// setup keeps whatever else chance gave it. The Flag and its Bombs stay put.
func (c *camp) mend(flag game.Square, chance *game.Chance) {
	const swaps = 600
	var loose []game.Square
	for at := range campGrid.Squares() {
		if at.Distance(flag) > 1 {
			loose = append(loose, at)
		}
	}
	flaws := c.flaws(flag)
	for i := 0; i < swaps && flaws > 0; i++ {
		a, b := game.Pick(chance, loose), game.Pick(chance, loose)
		c.swap(a, b)
		if now := c.flaws(flag); now < flaws {
			flaws = now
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
