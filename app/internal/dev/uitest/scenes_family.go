package uitest

import (
	"strconv"
	"time"

	"dinotable/app/internal/family"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/prize"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// withFamily starts with some members, the first of whom has so many babies and all but a few badges.
func withFamily(members, babies int, steps string) func(*Driver) {
	return func(d *Driver) {
		names := []record.Name{"Zoë", "Papa", "", "Oma Rosa"}
		var players []*family.Player
		for i, face := range record.Avatars()[:members] {
			players = append(players, family.New(family.Guise{Face: face, Name: names[i%len(names)]}, 1))
		}
		for i, baby := range prize.Babies(d.editions...) {
			if i < babies {
				players[0].Hatch(baby.Name)
			} else if i < babies+2 {
				players[0].Find(baby.Name)
			}
		}
		for i, badge := range prize.Badges(d.editions...) {
			if i%3 < 2 {
				players[0].Earn(badge.Name)
			}
		}
		for _, of := range d.editions.Tiles() {
			for _, stop := range journey.Of(of)[:4] {
				players[0].Playing(of.Kind()).Win(stop.Name)
			}
		}
		inventResults(players, d.editions.Kinds())
		for _, player := range players {
			if err := d.Store.AddPlayer(player); err != nil {
				panic(err)
			}
		}
		d.Restart()
		script(steps)(d)
	}
}

// inventResults has each player meet the next, who ends on a run of wins, and the first beat some computers.
func inventResults(players []*family.Player, kinds []game.Kind) {
	games := 0
	result := func(kind game.Kind, outcome family.Outcome, rival family.Rival) family.Result {
		return family.Result{Kind: kind, Game: family.GameID(strconv.Itoa(games)), Outcome: outcome, Rivals: []family.Rival{rival}}
	}
	for i, other := range players[1:] {
		for k, kind := range kinds[:max(1, len(kinds)-i)] {
			for round := range 3 + 2*k {
				winner, loser := other, players[i]
				if games++; round < 1+k/2 {
					winner, loser = loser, winner
				}
				winner.Finish(result(kind, family.Won, family.Rival(loser.ID)))
				loser.Finish(result(kind, family.Lost, family.Rival(winner.ID)))
			}
		}
	}
	games++
	players[0].Finish(result(kinds[0], family.Won, family.Rival(bot.Hatchling)))
	for _, rung := range []family.Rival{"easy", "4", "5"} {
		games++
		players[0].Finish(result(kinds[len(kinds)-1], family.Won, rung))
	}
}

// olderSaves starts with games that were played before there was a family.
func olderSaves(d *Driver) {
	for _, seats := range [][]record.Seat{{{Avatar: "fox", Name: "Zoë"}, {Avatar: "lion", Name: "Opa Jan"}}, {{Avatar: "owl"}, {Avatar: "fox", Name: "Max"}}} {
		save := d.Store.NewSave()
		if err := save.Write(&record.Record{Setup: record.NewSetup(game.Quest), Seats: seats}); err != nil {
			panic(err)
		}
		save.Close()
	}
	d.Restart()
}

// untilTip plays on until a tip shows that is not one of so many before it.
func untilTip(steps string, passed int) func(*Driver) {
	return func(d *Driver) {
		const frame = 250 * time.Millisecond
		for script("newcomer, " + steps)(d); !d.Has("tip") || passed > 0; d.Wait(frame) {
			switch {
			case d.Has("tip"):
				passed--
				d.Click("tip")
			case !d.Has("skip") && !d.computerPlays():
				d.playAdvice(Latest(d.Store), d.Click)
			}
		}
	}
}

// spyStory has gone on long enough to count.
const spyStory = `actions = ["b1-b2", "e6-e7", "b2-b3", "e7-e6"]
[[seats]]
avatar = "fox"
name = "Zoë"
[[seats]]
level = "easy"`

func familyScenes() []Scene {
	const firstGame = "quest, seat 1 person, play, play all, wait 4600ms"
	return []Scene{
		{"family-empty", script("family")},
		{"family", withFamily(4, 3, "family")},
		{"family-full", withFamily(8, 3, "family")},
		{"family-player", withFamily(2, 3, "family, player fox")},
		{"family-remove", withFamily(2, 3, "family, player fox, remove")},
		{"family-new", withFamily(2, 0, "family, new player")},
		{"family-found", olderSaves},
		{"family-who-first", script("quest, seat 2 who")},
		{"family-who", withFamily(3, 0, "quest, seat 2 who")},
		{"family-who-full", withFamily(8, 0, "quest, seat 2 who")},
		{"family-whose", withFamily(2, 0, "setups, edit Stratego")},
		{"family-guest", script("quest, seat 1 person, seat 1 who, choose guest")},
		{"ladder-offered", withFamily(1, 0, "classic")},
		{"ladder-classic", withFamily(1, 0, "classic, seat 2 who, rung 9")},
		{"ladder-quest", script("quest, seat 1 who")},
		{"even-suggested", withFamily(2, 0, "classic, seat 2 person")},
		{"even-classic", withFamily(2, 0, "classic, seat 2 person, head start, seat 1 head start 2")},
		{"even-chosen", withFamily(2, 0, "quest, seat 1 person, head start, seat 2 head start 1, done")},
		{"even-quest", withFamily(2, 0, "quest, seat 1 person, head start")},
		{"even-magajaja", script("magajaja, seat 2 person, add player, add player, head start, seat 3 head start 1")},
		{"nest-empty", script("nest")},
		{"nest", withFamily(3, 4, "nest, wait 4s, iguanodon, wait 2s")},
		{"nest-full", withFamily(8, 24, "nest, wait 4s")},
		{"nest-babies", withFamily(1, 9, "nest, babies, oviraptor")},
		{"nest-badges", withFamily(1, 9, "nest, badges, classic spy")},
		{"nest-egg", withFamily(1, 0, "nest, egg, wait 5s")},
		{"nest-hatched", withFamily(1, 0, "nest, egg, egg, wait 5s")},
		{"film-nest-hatch", withFamily(1, 0, "nest, egg, egg")},
		{"nest-ending", script(firstGame)},
		{"nest-ending-opened", script("magajaja, play, play all, presents, egg, wait 2s, next present, wait 4600ms")},
		{"nest-badge", func(d *Driver) {
			withFamily(1, 24, "")(d)
			staged(game.Classic, spyStory, "", "a1=rFl e5=rSp b1=rCa e6=bMa j10=bFl", "e5, e6, skip, presents, wait 5s")(d)
		}},
		{"journey-quest", script("quest, journey, wait 2s")},
		{"journey-triumph", withFamily(1, 0, "triumph, journey, wait 2s")},
		{"journey-magajaja", withFamily(1, 0, "magajaja, journey, wait 2s, stop 9")},
		{"journey-classic", withFamily(1, 0, "classic, journey, wait 2s, stop 2")},
		{"journey-won", script("quest, journey, go, play all, wait 4600ms")},
		{"clock-paused", func(d *Driver) {
			staged(game.Classic, "rules.clock = 5", "", "a1=rFl b3=rCa j9=bSe", "")(d)
			d.Stage.FocusLost()
		}},
		{"tip-small", script("newcomer, classic, play")},
		{"tip-quest-roll", untilTip("quest, play", 0)},
		{"tip-quest-seek", untilTip("quest, play", 1)},
		{"tip-quest-turned", untilTip("quest, play", 2)},
		{"tip-triumph", untilTip("triumph, play, ready", 0)},
		{"tip-triumph-battle", untilTip("triumph, play, ready", 2)},
		{"tip-magajaja", untilTip("magajaja, play", 0)},
		{"tip-magajaja-later", untilTip("magajaja, play", 2)},
		{"tip-classic", untilTip("classic, play, start small, ready", 0)},
		{"tip-classic-battle", untilTip("classic, play, start whole, ready", 4)},
	}
}
