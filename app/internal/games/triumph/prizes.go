package triumph

import (
	"dinotable/app/internal/prize"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

func (room) Prizes() prize.Prizes {
	return prize.Prizes{
		Emblem: "trex",
		Babies: []prize.Baby{
			{Name: "kentrosaurus", Deed: prize.Finish},
			{Name: "dilophosaurus", Deed: prize.Halfway},
			{Name: "pachycephalosaurus", Deed: prize.Feat("deed.triumph.rock", func(e prize.Ending) bool {
				return prize.Count(e, func(fought triumph.Fought) bool { return fought.By == e.Seat && fought.Defender == junior.Rock }) > 0
			})},
		},
		Badges: []prize.Badge{
			{Name: "swarm", Picture: "pterodactyl", Mark: "trex", Deed: prize.Feat("deed.triumph.swarm", beat(junior.Pterodactyl, junior.Tyrannosaurus, 1))},
			{Name: "smasher", Picture: "triceratops", Mark: "rock-broken", Deed: prize.Feat("deed.triumph.smasher", beat(junior.Triceratops, junior.Rock, 2))},
		},
	}
}

// beat is the feat of winning some attacks of one species on another.
func beat(attacker, defender junior.Species, times int) func(prize.Ending) bool {
	return func(e prize.Ending) bool {
		return prize.Count(e, func(fought triumph.Fought) bool {
			return fought.By == e.Seat && fought.Attacker == attacker && fought.Defender == defender && fought.Outcome == game.AttackerWins
		}) >= times
	}
}
