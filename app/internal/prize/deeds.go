package prize

import (
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/ladder"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// anyGame is the babies that any game can hatch. Only one of them asks for wins.
var anyGame = []Baby{
	{Name: "protoceratops", Deed: results("deed.two_games", 2, anyResult)},
	{Name: "iguanodon", Deed: results("deed.five_games", 5, anyResult)},
	{Name: "diplodocus", Deed: results("deed.twelve_games", 12, anyResult)},
	{Name: "brachiosaurus", Deed: results("deed.thirty_games", 30, anyResult)},
	{Name: "maiasaura", Deed: Try("deed.together", Ending.withPeople)},
	{Name: "carnotaurus", Deed: results("deed.three_wins", 3, func(r family.Result) bool { return r.Outcome == family.Won })},
	{Name: "ankylosaurus", Deed: results("deed.keep_going", 3, func(r family.Result) bool { return r.Outcome != family.Won })},
	{Name: "gallimimus", Deed: kinds("deed.two_kinds", 2)},
	{Name: "spinosaurus", Deed: kinds("deed.four_kinds", 4)},
	{Name: "compsognathus", Deed: Try("deed.first_stop", func(e Ending) bool { return e.Journey })},
	{Name: "therizinosaurus", Deed: Try("deed.strong_computer", func(e Ending) bool { return e.against(bot.Medium) })},
	{Name: "archaeopteryx", Deed: Feat("deed.other_rules", underOtherRules)},
}

// The deeds for which each game has a baby of its own.
var (
	Finish  = Feat("deed.finish", func(Ending) bool { return true })
	Halfway = Deed{"deed.halfway", func(e Ending, p *family.Player) bool { return e.travelled(p, 2) }}
)

// everyGame is the badges that all games have.
func everyGame(of Game) []Badge {
	emblem := of.Prizes().Emblem
	badges := []Badge{{Name: "champion", Picture: emblem, Mark: "bot-hard", Deed: Feat("deed.champion", func(e Ending) bool {
		return e.Won() && e.against(bot.Hard) && e.Result.HeadStart == 0
	})}}
	if len(journey.Of(of)) > 0 {
		badges = append(badges, Badge{Name: "traveller", Picture: emblem, Mark: "ui-map", Deed: Deed{"deed.traveller", func(e Ending, p *family.Player) bool {
			return e.travelled(p, 1)
		}}})
	}
	return badges
}

// travelled reports whether she has won one in so many of the journey's stops.
func (e Ending) travelled(p *family.Player, oneIn int) bool {
	stops := journey.Of(e.Game)
	return len(stops) > 0 && oneIn*p.In(e.Game.Kind()).Travelled(stops) >= len(stops)
}

// against reports whether a computer of a level, or a stronger one, was at the table.
func (e Ending) against(level bot.Level) bool {
	return slices.ContainsFunc(e.Result.Rivals, func(rival family.Rival) bool {
		rung, _ := rival.Computer(e.Result.Kind)
		return rung.Number >= ladder.At(e.Result.Kind, level).Number
	})
}

func (e Ending) withPeople() bool {
	return slices.ContainsFunc(e.Result.Rivals, func(rival family.Rival) bool {
		_, computer := rival.Computer(e.Result.Kind)
		return !computer
	})
}

func anyResult(family.Result) bool { return true }

func results(how words.Key, least int, fits func(family.Result) bool) Deed {
	return Deed{how, func(_ Ending, p *family.Player) bool { return p.Count(fits) >= least }}
}

func kinds(how words.Key, least int) Deed {
	return Deed{how, func(_ Ending, p *family.Player) bool {
		played := map[game.Kind]bool{}
		for _, result := range p.Results {
			played[result.Kind] = true
		}
		return len(played) >= least
	}}
}

func underOtherRules(e Ending) bool {
	return slices.ContainsFunc(preset.Chosen(e.Setup), func(rule record.HouseRule) bool { return rule.Value != rule.Default })
}
