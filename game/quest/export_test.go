package quest

import (
	"dinotable/game"
	"dinotable/game/junior"
)

// Rewrite copies a state with another table, and other rolls to come.
func Rewrite(original game.State, rolls game.Seed, change func(*junior.Table)) game.State {
	twin := *original.(*state)
	twin.chance = rolls.Chance("twin")
	change(&twin.table)
	return &twin
}
