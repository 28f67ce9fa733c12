package guide

import (
	"fmt"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

func orange(species junior.Species) widgets.Piece { return look.Dinosaur(junior.Orange, species) }
func purple(species junior.Species) widgets.Piece { return look.Dinosaur(junior.Purple, species) }

func eggsTopic(text string, rules ...game.Rule) Topic {
	return Topic{
		Title: "Three eggs", Text: text, Rules: append(rules, junior.RuleEggGone),
		Picture: strip(picture("egg-nest"), picture("egg-meteorite"), picture("egg-stolen")),
	}
}

func questTopics(rules quest.Rules) []Topic {
	shaded := orange(junior.Unknown)
	shaded.Dim = true
	return []Topic{
		{
			Title: "Roll, then look", Picture: strip(look.Die(junior.Stegosaurus), then, purple(junior.Unknown)),
			Text:  "Roll the die. Then turn over one of the other player's pieces. You always look, even when nothing can match.",
			Rules: explains(game.RuleTurnOrder, quest.RuleOpponentPiece),
		},
		{
			Title: "A match", Picture: strip(look.Die(junior.Tyrannosaurus), purple(junior.Tyrannosaurus), yes),
			Text: "A dinosaur that matches the die leaves the board. " + when(rules.MatchAgain, "You go again! ", "") +
				"Any other turns back: remember where it is.",
		},
		{
			Title: "Dig a way in", Picture: strip(orange(junior.Unknown), yes, shaded, never), Rules: explains(quest.RuleExposed), Ours: true,
			Text: "You can reach the front row, and any piece " + when(rules.Exposed == junior.Straight, "straight behind", "next to") + " a gap.",
		},
		{Title: "Rocks", Picture: strip(purple(junior.Rock), never), Text: "A rock is not on the die, so it never leaves. Dig around it."},
		eggsTopic("Once you remove a piece from the back row, pick an egg each turn. Find the stolen egg and you win."),
		{
			Title: "The meteorite", Picture: strip(picture("egg-meteorite"), then, purple(junior.Unknown)), Rules: explains(quest.RuleMeteorite),
			Text: map[quest.Strike]string{
				quest.Restore:   "It brings back every dinosaur that you had removed, each to its own square. Dig again!",
				quest.Rearrange: "It brings back every dinosaur that you had removed, and their owner may swap them about. Dig again!",
				quest.Gentle:    "In this game it is gentle: it costs only your turn.",
			}[rules.Meteorite],
		},
	}
}

func triumphTopics(rules triumph.Rules) []Topic {
	return []Topic{
		{
			Title: "One step", Picture: strip(orange(junior.Stegosaurus), then, slant, never),
			Text:  "Move one of your dinosaurs one square: forward, back or sideways, and never onto a piece of your own.",
			Rules: explains(game.RuleOneStep, game.RuleOwnPiece, game.RuleOwnOccupied),
		},
		{
			Title: "Battles", Picture: strip(orange(junior.Brontosaurus), against, purple(junior.Parasaurolophus), gone),
			Text: "Step onto the other side's piece to attack. The higher number stays. If they are equal, both leave.",
		},
		{
			Title: "Rocks", Picture: strip(orange(junior.Rock), then, never), Rules: explains(game.RuleImmobile),
			Text: "Rocks never move. Whoever attacks one is lost, except for a Triceratops.",
		},
		{
			Title: "Triceratops", Picture: strip(orange(junior.Triceratops), against, picture("rock-broken")),
			Text: "Only a Triceratops smashes a rock, and takes its square.",
		},
		{
			Title: "Pterodactyls", Picture: strip(orange(junior.Pterodactyl), against, purple(junior.Tyrannosaurus), gone), Ours: true,
			Text: "They come in a swarm, and beat the T. rex " + when(rules.Pterodactyl == triumph.Always, "whoever attacks.", "when they attack first."),
		},
		eggsTopic("A dinosaur that starts your turn on the far row may pick an egg. The meteorite takes it away; the stolen egg wins.", triumph.RuleBackRow),
		{
			Title: "Back and forth", Picture: strip(then, back, then, never), Rules: explains(triumph.RuleBackAndForth),
			Text: "After a step there and a step back, do something else. An attack is always allowed.",
		},
		{
			Title: "Stuck", Picture: strip(orange(junior.Rock), orange(junior.Rock), never), Ours: true,
			Text: "If you cannot act, you " + when(rules.Stuck == triumph.Lose, "lose", "skip the turn") + ". If nobody can, it is a draw." +
				when(rules.QuietLimit > 0, fmt.Sprintf(" So are %d turns with no battle or egg.", rules.QuietLimit), ""),
		},
		peeking(orange(junior.Unknown)),
	}
}
