package uitest

import (
	"dinotable/app/internal/games"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/host"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

func headStartScenes() []Scene {
	return []Scene{
		{"quest-head-start", helped(game.Quest, 0)},
		{"quest-head-start-meteorite", struckAhead},
		{"triumph-head-start", helped(game.Triumph, 12)},
		{"magajaja-head-start", helped(game.Magajaja, 0)},
		{"classic-head-start", helped(game.Classic, 30)},
		{"electronic-head-start", helped(game.Electronic, 0)},
		{"legends-head-start", helped(game.Legends, 0)},
	}
}

// helped opens a game, some actions in, that a person began with two steps of head start against the computer.
func helped(kind game.Kind, actions int) func(*Driver) {
	return func(d *Driver) {
		const seed = 1
		of := must(games.All().Of(kind))
		file := &record.Record{
			Setup: of.HeadStart(of.Deal(record.NewSetup(kind), seed), seed, handicap.Handicap{Steps: 2}),
			Seed:  seed, Seats: []record.Seat{{Level: bot.Easy}, {Level: bot.Easy}},
		}
		played := must(file.Replay())
		if err := host.PlayOut(file, played, bot.Budget{}, actions); err != nil {
			panic(err)
		}
		file.Seats[0] = record.Seat{Avatar: "fox"}
		file.Actions, _ = played.Actions()
		d.OpenText(string(file.Marshal()))
		d.Settle()
	}
}

// struckAhead has Purple pick the meteorite at the end of a way that was dug from the start, and stays so.
func struckAhead(d *Driver) {
	const header = faces + `actions = ["roll", "b1"]` + "\nrules = { match_again = true }"
	const army = "a1=o3 b1=o3 c1=o3 d1=o3 a2=o2 d2=o1 a3=o4 d3=o2 a4=oX d4=o4 a6=p2 b6=p2 c6=pX d6=p3 a7=p4 b7=p4 c7=pX d7=p4 a8=p1 b8=p2 c8=p5 d8=p6 a9=p3 b9=p3 c9=p3 d9=p2"
	staged(game.Quest, header, "rolls = [3]\n"+`orange_eggs = ["meteorite", "stolen", "nest"]`, army, "egg 1, settle")(d)
}
