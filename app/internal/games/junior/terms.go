package junior

import (
	"time"

	"dinotable/game"
)

// Strict is never true: there are always undo and hints.
func (Room) Strict(game.Setup) bool { return false }

// TimeLimit is none.
func (Room) TimeLimit(game.Setup) (each, free time.Duration, timeUp game.Action) { return 0, 0, "" }
