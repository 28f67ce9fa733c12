package guide

import (
	"fmt"
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func classicTopics(rules classic.Rules, numbering store.Numbering) []Topic {
	red := func(rank classic.Rank) widgets.Piece { return look.Soldier(classic.Red, rank, numbering) }
	blue := func(rank classic.Rank) widgets.Piece { return look.Soldier(classic.Blue, rank, numbering) }
	hidden := red(classic.Unknown)
	topics := []Topic{
		{
			Title: "Take the Flag", Picture: strip(hidden, against, blue(classic.Flag), picture("trophy")),
			Text: "Take the other side's Flag to win. You also win if it has no soldiers left, or cannot move.",
		},
		{
			Title: "One step", Picture: strip(hidden, then, slant, never),
			Text:  "Move one of your pieces one square: forward, back or sideways, and never onto a piece of your own.",
			Rules: explains(classic.RuleStraight, game.RuleOwnPiece, game.RuleOwnOccupied),
		},
		{
			Title: "Battles", Picture: strip(red(classic.Marshal), against, blue(classic.General), gone),
			Text: fmt.Sprintf("Step onto an enemy to attack. The Marshal (%s) is the strongest, down to the Scout (%s) and the Spy. ",
				look.Number(classic.Marshal, numbering), look.Number(classic.Scout, numbering)) +
				when(rules.AggressorAdvantage, "The attacker wins a tie.", "Equals both leave.") +
				when(rules.SilentDefense, " Only the attacker is shown.", ""),
		},
		{
			Title: "Scouts", Picture: strip(red(classic.Scout), then, then, yes), Rules: explains(game.RuleOneStep, classic.RuleScoutStrike),
			Text: "Only a Scout runs any distance in a line. It " + when(rules.ScoutStrike, "may attack at the end of its run.", "attacks only its neighbours."),
		},
		{
			Title: "Nothing in the way", Picture: strip(hidden, then, picture("lake"), never), Rules: explains(classic.RuleLake, classic.RuleNoJumping),
			Text: "Nobody enters a lake, and nobody jumps over a lake or a piece.",
		},
		{
			Title: "Bombs and the Flag", Picture: strip(red(classic.Bomb), red(classic.Flag), then, never), Rules: explains(game.RuleImmobile),
			Text: "They never move. A Bomb removes whoever attacks it, and " + when(rules.SingleUseBombs, "leaves too.", "stays."),
		},
		{Title: "Miners", Picture: strip(red(classic.Miner), against, blue(classic.Bomb), gone), Text: "Only a Miner defuses a Bomb, and takes its square."},
		{
			Title: "The Spy", Picture: strip(red(classic.Spy), against, blue(classic.Marshal), gone),
			Text: "The Spy is the weakest of all, but beats the Marshal when the Spy attacks.",
		},
		peeking(hidden),
	}
	return slices.Concat(topics, optionalTopics(rules, hidden, blue(classic.Unknown)))
}

func optionalTopics(rules classic.Rules, red, blue widgets.Piece) []Topic {
	var topics []Topic
	if rules.TwoSquares > 0 {
		topics = append(topics, Topic{
			Title: "Two squares", Picture: strip(then, back, then, never), Rules: explains(classic.RuleTwoSquares),
			Text: fmt.Sprintf("A tournament rule: one piece may cross the same border on only %d of your turns in a row.", rules.TwoSquares),
		})
	}
	if rules.MoreSquares {
		topics = append(topics, Topic{
			Title: "No endless chase", Picture: strip(red, sign{picture("ui-again")}, blue, never), Rules: explains(classic.RuleMoreSquares),
			Text: "A tournament rule: while you chase a piece, you may not repeat a position. The one who flees may.",
		})
	}
	if rules.QuietLimit > 0 {
		topics = append(topics, Topic{
			Title: "Draws", Picture: strip(red, picture("ui-resign"), blue), Ours: true,
			Text: fmt.Sprintf("It is a draw after %d turns with no battle, if neither side can move, or if both agree.", rules.QuietLimit),
		})
	}
	if rules.Rescue {
		topics = append(topics, Topic{
			Title: "Rescue", Picture: strip(red, then, sign{picture("ui-plus")}, red), Rules: explains(classic.RuleRescue),
			Text: "A piece that reaches the far row, but not a Scout, may bring a lost soldier back to your half. Twice a game, by different pieces.",
		})
	}
	return topics
}
