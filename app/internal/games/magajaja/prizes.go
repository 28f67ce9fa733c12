package magajaja

import (
	"dinotable/app/internal/prize"
	"dinotable/game/magajaja"
)

// longTrip is how many cards a route must take to earn a badge.
const longTrip = 5

func (room) Prizes() prize.Prizes {
	return prize.Prizes{
		Emblem: "egg-legendary",
		Babies: []prize.Baby{
			{Name: "plesiosaurus", Deed: prize.Finish},
			{Name: "ichthyosaurus", Deed: prize.Halfway},
			{Name: "pteranodon", Deed: prize.Feat("deed.magajaja.crowd", func(e prize.Ending) bool { return len(e.Result.Rivals) > 1 })},
		},
		Badges: []prize.Badge{
			{Name: "trip", Picture: "velociraptor", Mark: "egg-dark", Deed: prize.Feat("deed.magajaja.trip", func(e prize.Ending) bool {
				return prize.Count(e, func(moved magajaja.Moved) bool { return moved.By == e.Seat && len(moved.Route.Steps) >= longTrip }) > 0
			})},
			{Name: "flawless", Picture: "egg-yellow", Mark: "ui-check", Deed: prize.Feat("deed.magajaja.flawless", func(e prize.Ending) bool {
				missed := prize.Count(e, func(glowed magajaja.Glowed) bool { return glowed.By == e.Seat && !glowed.Match })
				return e.Won() && missed == 0 && setupOf(e.Setup).Rules.Eggs != magajaja.EggsShown
			})},
		},
	}
}
