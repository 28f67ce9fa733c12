package triumph

import (
	"dinotable/game"
	"dinotable/game/junior"
)

// Rewrite copies a state with another table.
func Rewrite(original game.State, change func(*junior.Table)) game.State {
	twin := *original.(*state)
	change(&twin.table)
	return &twin
}
