package uitest

import (
	"dinotable/app/internal/games"
	"dinotable/app/internal/handicap"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

func headStartScenes() []Scene {
	return []Scene{
		{"quest-head-start", helped(game.Quest, 2, "wait 6s")},
		{"triumph-head-start", helped(game.Triumph, 2, "turns 12")},
		{"magajaja-head-start", helped(game.Magajaja, 2, "settle")},
		{"classic-head-start", helped(game.Classic, 2, "turns 20")},
	}
}

// helped opens a game in which a person has a head start against the computer.
func helped(kind game.Kind, steps handicap.Steps, then string) func(*Driver) {
	return func(d *Driver) {
		const seed = 1
		of := must(games.All().Of(kind))
		file := record.Record{
			Setup: of.HeadStart(of.Deal(record.NewSetup(kind), seed), seed, handicap.Handicap{Steps: steps}),
			Seed:  seed, Seats: []record.Seat{{Avatar: "fox"}, {Level: bot.Easy}},
		}
		d.OpenText(string(file.Marshal()))
		script(then)(d)
	}
}
