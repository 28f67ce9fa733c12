package electronic

import (
	"dinotable/game"
	"dinotable/internal/skirmish"
)

// Copy returns a state that can be changed through its table.
func Copy(original game.State) (game.State, *skirmish.Table) {
	twin := *original.(*state)
	return &twin, &twin.Table
}
