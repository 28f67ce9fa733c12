package pebbles

import (
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/game"
)

// Pebbles has no handicap: all three take from one heap, so its [start] holds nothing that is one player's own.

func (room) MostSteps(game.Setup) handicap.Steps     { return 0 }
func (room) HandicapIn(game.Setup) handicap.Handicap { return handicap.Handicap{} }

func (room) HeadStart(setup game.Setup, _ game.Seed, _ handicap.Handicap) game.Setup { return setup }

func (room) ExplainHandicap(game.Setup, handicap.Handicap, settings.Numbering) handicap.Explanation {
	return handicap.Even()
}
