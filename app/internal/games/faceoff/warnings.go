package faceoff

import (
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/internal/weakness"
)

var weaknessPictures = map[weakness.Kind]assets.Picture{
	weakness.BoxedIn: "ui-lock", weakness.WalledIn: "ui-lock", weakness.ShutLane: "rank-bomb",
	weakness.OpenFlag: "rank-flag", weakness.BareFlag: "rank-flag",
	weakness.Sealed: "rock", weakness.FrontRock: "rock",
}

// Warnings words each weakness by the message of its name below a key.
func Warnings(below words.Key, weaknesses []weakness.Weakness) (warnings []table.Warning) {
	for _, w := range weaknesses {
		warning := table.Warning{Text: below + words.Key(w.Kind), Picture: weaknessPictures[w.Kind], Illegal: w.Kind.Illegal()}
		for _, at := range w.Squares {
			warning.Slots = append(warning.Slots, table.SpotOf(at))
		}
		warnings = append(warnings, warning)
	}
	return warnings
}

// Redeal deals a side again while there is something to warn of, so that nobody is told off for an army she was given.
func Redeal(arrangement table.Arrangement, side game.Seat, sittingOut []words.Noun, deal func(game.Seat)) {
	const tries = 30 // some house armies always have a weakness
	for try := 0; try < tries && len(arrangement.Warnings(side, sittingOut)) > 0; try++ {
		deal(side)
	}
}
