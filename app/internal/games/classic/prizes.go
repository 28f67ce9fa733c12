package classic

import (
	"dinotable/app/internal/prize"
	"dinotable/game/classic"
)

func (room) Prizes() prize.Prizes {
	return prize.Prizes{
		Emblem: "rank-marshal",
		Babies: []prize.Baby{
			{Name: "amargasaurus", Deed: prize.Finish},
			{Name: "corythosaurus", Deed: prize.Halfway},
			{Name: "microraptor", Deed: prize.Feat("deed.classic.whole_army", func(e prize.Ending) bool { return setupOf(e.Setup).Rules.Army == classic.FullArmy() })},
		},
		Badges: []prize.Badge{
			{Name: "spy", Picture: "rank-spy", Mark: "rank-marshal", Deed: prize.Feat("deed.classic.spy", took(classic.Spy, classic.Marshal, 1))},
			{Name: "miner", Picture: "rank-miner", Mark: "rank-bomb", Deed: prize.Feat("deed.classic.miner", took(classic.Miner, classic.Bomb, 3))},
			{Name: "scout", Picture: "rank-scout", Mark: "rank-flag", Deed: prize.Feat("deed.classic.scout", took(classic.Scout, classic.Flag, 1))},
		},
	}
}

// took is the feat of some attacks by one rank on another, which always wins them.
func took(attacker, defender classic.Rank, times int) func(prize.Ending) bool {
	return func(e prize.Ending) bool {
		return prize.Count(e, func(fought classic.Fought) bool {
			return fought.By == e.Seat && fought.Attacker == attacker && fought.Defender == defender
		}) >= times
	}
}
