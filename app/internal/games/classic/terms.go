package classic

import (
	"time"

	"dinotable/game"
	"dinotable/game/classic"
)

// freeSeconds of each turn cost nothing, so that nobody loses a long game by the time that pressing takes.
const freeSeconds = 3

func (room) Strict(setup game.Setup) bool { return setupOf(setup).Rules.Strict }

func (room) TimeLimit(setup game.Setup) (each, free time.Duration, timeUp game.Action) {
	return time.Duration(setupOf(setup).Rules.Clock) * time.Minute, freeSeconds * time.Second, classic.TimeOut
}
