package guide

import (
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func classicTopics(w words.Language, rules classic.Rules, numbering store.Numbering) []Topic {
	red := func(rank classic.Rank) widgets.Piece { return look.Soldier(classic.Red, rank, numbering) }
	blue := func(rank classic.Rank) widgets.Piece { return look.Soldier(classic.Blue, rank, numbering) }
	hidden := red(classic.Unknown)
	battles := w.Say("guide.battles.classic",
		words.Text("Marshal", look.Number(classic.Marshal, numbering)), words.Text("Scout", look.Number(classic.Scout, numbering)))
	battles += " " + w.Say(when(rules.AggressorAdvantage, "guide.battles.attacker_wins", "guide.battles.both_leave"))
	if rules.SilentDefense {
		battles += " " + w.Say("guide.battles.silent")
	}
	topics := []Topic{
		{
			Title: w.Say("guide.flag.title"), Picture: strip(hidden, against, blue(classic.Flag), picture("trophy")),
			Text: w.Say("guide.flag.text"),
		},
		{
			Title: w.Say("guide.step.title"), Picture: strip(hidden, then, slant, never),
			Text:  w.Say("guide.step.classic"),
			Rules: explains(classic.RuleStraight, game.RuleOwnPiece, game.RuleOwnOccupied),
		},
		{
			Title: w.Say("guide.battles.title"), Picture: strip(red(classic.Marshal), against, blue(classic.General), gone),
			Text: battles,
		},
		{
			Title: w.Say("guide.scouts.title"), Picture: strip(red(classic.Scout), then, then, yes), Rules: explains(game.RuleOneStep, classic.RuleScoutStrike),
			Text: w.Say(when(rules.ScoutStrike, "guide.scouts.strike", "guide.scouts.neighbours")),
		},
		{
			Title: w.Say("guide.lakes.title"), Picture: strip(hidden, then, picture("lake"), never), Rules: explains(classic.RuleLake, classic.RuleNoJumping),
			Text: w.Say("guide.lakes.text"),
		},
		{
			Title: w.Say("guide.bombs.title"), Picture: strip(red(classic.Bomb), red(classic.Flag), then, never), Rules: explains(game.RuleImmobile),
			Text: w.Say(when(rules.SingleUseBombs, "guide.bombs.leaves", "guide.bombs.stays")),
		},
		{Title: w.Say("guide.miners.title"), Picture: strip(red(classic.Miner), against, blue(classic.Bomb), gone), Text: w.Say("guide.miners.text")},
		{
			Title: w.Say("guide.spy.title"), Picture: strip(red(classic.Spy), against, blue(classic.Marshal), gone),
			Text: w.Say("guide.spy.text"),
		},
		peeking(w, hidden),
	}
	return slices.Concat(topics, optionalTopics(w, rules, hidden, blue(classic.Unknown)))
}

func optionalTopics(w words.Language, rules classic.Rules, red, blue widgets.Piece) []Topic {
	var topics []Topic
	if rules.TwoSquares > 0 {
		topics = append(topics, Topic{
			Title: w.Say("guide.two_squares.title"), Picture: strip(then, back, then, never), Rules: explains(classic.RuleTwoSquares),
			Text: w.Say("guide.two_squares.text", words.Count(rules.TwoSquares)),
		})
	}
	if rules.MoreSquares {
		topics = append(topics, Topic{
			Title: w.Say("guide.chase.title"), Picture: strip(red, sign{picture("ui-again")}, blue, never), Rules: explains(classic.RuleMoreSquares),
			Text: w.Say("guide.chase.text"),
		})
	}
	if rules.QuietLimit > 0 {
		topics = append(topics, Topic{
			Title: w.Say("guide.draws.title"), Picture: strip(red, picture("ui-resign"), blue), Ours: true,
			Text: w.Say("guide.draws.classic", words.Count(rules.QuietLimit)),
		})
	}
	if rules.Rescue {
		topics = append(topics, Topic{
			Title: w.Say("guide.rescue.title"), Picture: strip(red, then, sign{picture("ui-plus")}, red), Rules: explains(classic.RuleRescue),
			Text: w.Say("guide.rescue.text"),
		})
	}
	return topics
}
