package junior

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/prize"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// EggsTip tells what the three eggs hold, and points at an owner's. With one left there is no choice, and no tip.
func EggsTip(owner game.Seat, eggs junior.Eggs) []coach.Tip {
	if len(eggs.Remaining()) < 2 {
		return nil
	}
	tip := coach.Tip{Name: "eggs", Picture: guide.Strip{guide.Allowed(VolcanoEgg(junior.Stolen)), VolcanoEgg(junior.Nest), VolcanoEgg(junior.Meteorite)}}
	for _, volcano := range eggs.Remaining() {
		tip.Places = append(tip.Places, volcanoPlace(owner, volcano))
	}
	return []coach.Tip{tip}
}

// EmptyNestTip is for a pick that found the nest, and is empty for any other.
func EmptyNestTip(picked junior.Picked) []coach.Tip {
	if picked.Egg != junior.Nest {
		return nil
	}
	return []coach.Tip{{
		Name: "nest", Picture: guide.Strip{VolcanoEgg(junior.Nest), guide.Then, ClosedEgg, guide.Puzzle},
		Places: []widgets.SpotName{volcanoPlace(picked.By.Opponent(), picked.Volcano)},
	}}
}

// Opened reports whether a player opened an egg of a kind.
func Opened(e prize.Ending, egg junior.Egg) bool {
	return prize.Count(e, func(picked junior.Picked) bool { return picked.By == e.Seat && picked.Egg == egg }) > 0
}
