package guide

import (
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func classicTopics(w words.Language, rules classic.Rules, numbering settings.Numbering) []Topic {
	red := func(rank classic.Rank) widgets.Piece { return look.Soldier(classic.Red, rank, numbering) }
	blue := func(rank classic.Rank) widgets.Piece { return look.Soldier(classic.Blue, rank, numbering) }
	has := func(rank classic.Rank) bool { return rules.Army[rank] > 0 }
	hidden := red(classic.Unknown)
	return slices.Concat([]Topic{
		{
			Title: w.Say("guide.flag.title"), Picture: Strip{hidden, against, blue(classic.Flag), picture("trophy")},
			Passages: plain(w.Say("guide.flag.text")),
		},
		{
			Title: w.Say("guide.step.title"), Picture: Strip{hidden, allowed(ahead), barred(slant)},
			Passages: plain(w.Say("guide.step.classic")),
			Rules:    explains(classic.RuleStraight, game.RuleOneStep, game.RuleOwnPiece, game.RuleOwnOccupied),
		},
		{
			Title: w.Say("guide.battles.title"), Picture: Strip{red(classic.Marshal), against, blue(classic.General), gone},
			Passages: classicBattles(w, rules, numbering),
		},
	}, onlyIf(has(classic.Scout), Topic{
		Title: w.Say("guide.scouts.title"), Picture: Strip{red(classic.Scout), then, then, yes}, Rules: explains(classic.RuleScoutStrike),
		Passages: plain(w.Say(when(rules.ScoutStrike, "guide.scouts.strike", "guide.scouts.neighbours"))),
	}), []Topic{
		{
			Title: w.Say("guide.lakes.title"), Picture: Strip{hidden, then, barred(picture("lake"))}, Rules: explains(classic.RuleLake, classic.RuleNoJumping),
			Passages: plain(w.Say("guide.lakes.text")),
		},
		{
			Title: w.Say("guide.bombs.title"), Picture: Strip{red(classic.Bomb), red(classic.Flag), barred(ahead)}, Rules: explains(game.RuleImmobile),
			Passages: plain(w.Say(when(rules.SingleUseBombs, "guide.bombs.leaves", "guide.bombs.stays"))),
		},
	}, onlyIf(has(classic.Miner) && has(classic.Bomb), Topic{
		Title: w.Say("guide.miners.title"), Picture: Strip{red(classic.Miner), against, blue(classic.Bomb), gone},
		Passages: plain(w.Say("guide.miners.text")),
	}), onlyIf(has(classic.Spy) && has(classic.Marshal), Topic{
		Title: w.Say("guide.spy.title"), Picture: Strip{red(classic.Spy), against, blue(classic.Marshal), gone},
		Passages: plain(w.Say("guide.spy.text")),
	}), []Topic{peeking(w, hidden)}, longGameTopics(w, rules, hidden, blue(classic.Unknown)))
}

func classicBattles(w words.Language, rules classic.Rules, numbering settings.Numbering) []Passage {
	return plain(
		w.Say(when(rules.SilentDefense, "guide.battles.silent", "guide.battles.classic")),
		w.Say(when(rules.AggressorAdvantage, "guide.battles.attacker_wins", "guide.battles.both_leave")),
		w.Say("guide.battles.ranks", words.Text("Marshal", look.Number(classic.Marshal, numbering)), words.Text("Scout", look.Number(classic.Scout, numbering))),
	)
}

func longGameTopics(w words.Language, rules classic.Rules, red, blue widgets.Piece) []Topic {
	draws := []string{w.Say("guide.draws.classic")}
	if rules.QuietLimit > 0 {
		draws = append(draws, w.Say("guide.draws.classic_quiet", words.Count(rules.QuietLimit)))
	}
	return slices.Concat(onlyIf(rules.TwoSquares > 0, Topic{
		Title: w.Say("guide.two_squares.title"), Picture: Strip{ahead, back, barred(ahead)}, Rules: explains(classic.RuleTwoSquares),
		Passages: plain(w.Say("guide.two_squares.text", words.Count(rules.TwoSquares))),
	}), onlyIf(rules.MoreSquares, Topic{
		Title: w.Say("guide.chase.title"), Picture: Strip{red, barred(again), blue}, Rules: explains(classic.RuleMoreSquares),
		Passages: plain(w.Say("guide.chase.text")),
	}), []Topic{
		{Title: w.Say("guide.draws.title"), Picture: Strip{red, level, blue}, Passages: plain(draws...)},
	}, onlyIf(rules.Rescue, Topic{
		Title: w.Say("guide.rescue.title"), Picture: Strip{red, then, more, red}, Rules: explains(classic.RuleRescue),
		Passages: plain(w.Say("guide.rescue.text")),
	}))
}
