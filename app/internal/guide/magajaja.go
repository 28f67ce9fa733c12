package guide

import (
	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func magajajaTopics(w words.Language, rules magajaja.Rules, ownMap bool) []Topic {
	dark, forest := picture("egg-dark"), widgets.Token{Land: look.Land(magajaja.Forest)}
	var cards []widgets.Look
	for _, card := range magajaja.Cards() {
		cards = append(cards, look.Card(card))
	}
	topics := []Topic{
		{
			Title: w.Say("guide.turn.title"), Picture: strip(dark, then, forest, widgets.Card{}), Rules: explains(game.RuleTurnOrder, magajaja.RuleNoEgg),
			Text: w.Say("guide.turn.text", words.Count(rules.Goal)),
		},
		{
			Title: w.Say("guide.paths.title"), Picture: cards, Rules: explains(magajaja.RuleNoPath, magajaja.RuleWrongCard, magajaja.RuleNotInHand),
			Text: w.Say("guide.paths.text"),
		},
		{
			Title: w.Say("guide.glowing.title"), Picture: strip(forest, then, picture("egg-yellow")), Rules: explains(magajaja.RuleTokenStops),
			Text: w.Say(words.Key("guide.glowing." + rules.Eggs)),
		},
		{
			Title: w.Say("guide.match.title"), Picture: strip(picture("egg-yellow"), look.Task(magajaja.Forest, magajaja.Task{magajaja.Yellow, magajaja.Blue}), then, picture("egg-legendary")),
			Text: w.Say("guide.task.text"),
		},
		{
			Title: w.Say("guide.after.title"), Picture: strip(dark, then, picture(look.Land(magajaja.Forest))), Rules: explains(magajaja.RuleIcon), Ours: true,
			Text: w.Say(when(rules.Mismatch == magajaja.Fly, "guide.after.fly", "guide.after.stay")),
		},
		{
			Title: w.Say("guide.passing.title"), Picture: strip(dark, then, dark, never), Rules: explains(magajaja.RuleEggInWay), Ours: true,
			Text: w.Say("guide.passing.text"),
		},
		{
			Title: w.Say("guide.cards.title"), Picture: strip(widgets.Card{}, widgets.Card{}, yes), Rules: explains(magajaja.RuleHandLimit), Ours: true,
			Text: w.Say("guide.cards.text"),
		},
	}
	if ownMap {
		topics = append(topics, Topic{
			Title: w.Say("guide.draws.title"), Picture: strip(dark, never, picture("ui-resign")), Ours: true,
			Text: w.Say("guide.draws.magajaja"),
		})
	}
	if rules.Hands == magajaja.HandsHidden {
		topics = append(topics, peeking(w, widgets.Card{}))
	}
	return topics
}
