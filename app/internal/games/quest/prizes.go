package quest

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/prize"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

func (room) Prizes() prize.Prizes {
	return prize.Prizes{
		Emblem: "egg-stolen",
		Babies: []prize.Baby{
			{Name: "styracosaurus", Deed: prize.Finish},
			{Name: "psittacosaurus", Deed: prize.Halfway},
			{Name: "oviraptor", Deed: prize.Feat("deed.quest.meteorite", func(e prize.Ending) bool { return common.Opened(e, junior.Meteorite) })},
		},
		Badges: []prize.Badge{{Name: "memory", Picture: "ui-eye", Mark: "egg-stolen", Deed: prize.Feat("deed.quest.memory", func(e prize.Ending) bool {
			return longestRun(e) >= sharpMemory
		})}},
	}
}

// sharpMemory is how many matches in a row earn a badge.
const sharpMemory = 4

func longestRun(e prize.Ending) (longest int) {
	run := 0
	for _, event := range e.Events {
		switch turned, is := event.(quest.Turned); {
		case !is || turned.By != e.Seat:
		case turned.Match:
			run++
			longest = max(longest, run)
		default:
			run = 0
		}
	}
	return longest
}
