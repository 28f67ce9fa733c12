package guide

import (
	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

func orange(species junior.Species) widgets.Piece { return look.Dinosaur(junior.Orange, species) }
func purple(species junior.Species) widgets.Piece { return look.Dinosaur(junior.Purple, species) }

func eggsTopic(w words.Language, text words.Key, rules ...game.Rule) Topic {
	return Topic{
		Title: w.Say("guide.eggs.title"), Text: w.Say(text), Rules: append(rules, junior.RuleEggGone),
		Picture: strip(picture("egg-nest"), picture("egg-meteorite"), picture("egg-stolen")),
	}
}

func questTopics(w words.Language, rules quest.Rules) []Topic {
	shaded := orange(junior.Unknown)
	shaded.Dim = true
	return []Topic{
		{
			Title: w.Say("guide.roll.title"), Picture: strip(look.Die(junior.Stegosaurus), then, purple(junior.Unknown)),
			Text:  w.Say("guide.roll.text"),
			Rules: explains(game.RuleTurnOrder, quest.RuleOpponentPiece),
		},
		{
			Title: w.Say("guide.match.title"), Picture: strip(look.Die(junior.Tyrannosaurus), purple(junior.Tyrannosaurus), yes),
			Text: w.Say(when(rules.MatchAgain, "guide.match.again", "guide.match.text")),
		},
		{
			Title: w.Say("guide.dig.title"), Picture: strip(orange(junior.Unknown), yes, shaded, never), Rules: explains(quest.RuleExposed), Ours: true,
			Text: w.Say(when(rules.Exposed == junior.Straight, "guide.dig.straight", "guide.dig.adjacent")),
		},
		{Title: w.Say("guide.rocks.title"), Picture: strip(purple(junior.Rock), never), Text: w.Say("guide.rocks.quest")},
		eggsTopic(w, "guide.eggs.quest"),
		{
			Title: w.Say("guide.meteorite.title"), Picture: strip(picture("egg-meteorite"), then, purple(junior.Unknown)), Rules: explains(quest.RuleMeteorite),
			Text: w.Say(words.Key("guide.meteorite." + rules.Meteorite)),
		},
	}
}

func triumphTopics(w words.Language, rules triumph.Rules) []Topic {
	stuck := w.Say(when(rules.Stuck == triumph.Lose, "guide.stuck.lose", "guide.stuck.skip"))
	if rules.QuietLimit > 0 {
		stuck += " " + w.Say("guide.stuck.quiet", words.Count(rules.QuietLimit))
	}
	return []Topic{
		{
			Title: w.Say("guide.step.title"), Picture: strip(orange(junior.Stegosaurus), then, slant, never),
			Text:  w.Say("guide.step.triumph"),
			Rules: explains(game.RuleOneStep, game.RuleOwnPiece, game.RuleOwnOccupied),
		},
		{
			Title: w.Say("guide.battles.title"), Picture: strip(orange(junior.Brontosaurus), against, purple(junior.Parasaurolophus), gone),
			Text: w.Say("guide.battles.triumph"),
		},
		{
			Title: w.Say("guide.rocks.title"), Picture: strip(orange(junior.Rock), then, never), Rules: explains(game.RuleImmobile),
			Text: w.Say("guide.rocks.triumph"),
		},
		{
			Title: w.Say("guide.triceratops.title"), Picture: strip(orange(junior.Triceratops), against, picture("rock-broken")),
			Text: w.Say("guide.triceratops.text"),
		},
		{
			Title: w.Say("guide.swarm.title"), Picture: strip(orange(junior.Pterodactyl), against, purple(junior.Tyrannosaurus), gone), Ours: true,
			Text: w.Say(when(rules.Pterodactyl == triumph.Always, "guide.swarm.always", "guide.swarm.attacking")),
		},
		eggsTopic(w, "guide.eggs.triumph", triumph.RuleBackRow),
		{
			Title: w.Say("guide.back_and_forth.title"), Picture: strip(then, back, then, never), Rules: explains(triumph.RuleBackAndForth),
			Text: w.Say("guide.back_and_forth.text"),
		},
		{
			Title: w.Say("guide.stuck.title"), Picture: strip(orange(junior.Rock), orange(junior.Rock), never), Ours: true,
			Text: stuck,
		},
		peeking(w, orange(junior.Unknown)),
	}
}
