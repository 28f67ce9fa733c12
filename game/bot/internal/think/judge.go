package think

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/internal/roster"
)

// Flagrant is added to the weight of a move that was certain to fail, so that it is told of before any that only a search finds.
const Flagrant = 100

// EggLuck finds the meteorite among the events of a pick.
func EggLuck(shown []game.Event) (j roster.Judgement) {
	if slices.ContainsFunc(shown, func(event game.Event) bool {
		picked, is := event.(junior.Picked)
		return is && picked.Egg == junior.Meteorite
	}) {
		return j.Because(roster.Unlucky, "meteorite", Flagrant)
	}
	return j
}
