package guide

import (
	"fmt"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func magajajaTopics(rules magajaja.Rules, ownMap bool) []Topic {
	dark, forest := picture("egg-dark"), widgets.Token{Land: look.Land(magajaja.Forest)}
	var cards []widgets.Look
	for _, card := range magajaja.Cards() {
		cards = append(cards, look.Card(card))
	}
	topics := []Topic{
		{
			Title: "Your turn", Picture: strip(dark, then, forest, widgets.Card{}), Rules: explains(game.RuleTurnOrder, magajaja.RuleNoEgg),
			Text: fmt.Sprintf("Move one egg, then take cards. The first to win %d Legendary Eggs wins the game.", rules.Goal),
		},
		{
			Title: "One card, one path", Picture: cards, Rules: explains(magajaja.RuleNoPath, magajaja.RuleWrongCard, magajaja.RuleNotInHand),
			Text: "The Velociraptor takes a road, the Eoraptor a canyon and the Mosasaurus water. The Pterodactyl takes any path.",
		},
		{
			Title: "Glowing", Picture: strip(forest, then, picture("egg-yellow")), Rules: explains(magajaja.RuleTokenStops),
			Text: "An egg stops on a free token, and glows. " + map[magajaja.Secrecy]string{
				magajaja.EggsHidden:     "Each egg keeps its colour all game: remember it!",
				magajaja.EggsRemembered: "In this game its colour then stays shown.",
				magajaja.EggsShown:      "In this game the colours always show.",
				magajaja.EggsByHomeland: "In this game each egg has another colour on each token.",
			}[rules.Eggs],
		},
		{
			Title: "A match", Picture: strip(picture("egg-yellow"), look.Task(magajaja.Forest, magajaja.Task{magajaja.Yellow, magajaja.Blue}), then, picture("egg-legendary")),
			Text: "If the glow is one of the two colours on that homeland's task card, you win the card as a Legendary Egg.",
		},
		{
			Title: "After the glow", Picture: strip(dark, then, picture(look.Land(magajaja.Forest))), Rules: explains(magajaja.RuleIcon), Ours: true,
			Text: "After a match, fly the egg to an empty space with that homeland's small picture. With no match it " +
				when(rules.Mismatch == magajaja.Fly, "flies there too.", "stays, dark again."),
		},
		{
			Title: "Passing eggs", Picture: strip(dark, then, dark, never), Rules: explains(magajaja.RuleEggInWay), Ours: true,
			Text: "An egg may pass over another, even one on a token, but cannot stop on it.",
		},
		{
			Title: "Taking cards", Picture: strip(widgets.Card{}, widgets.Card{}, yes), Rules: explains(magajaja.RuleHandLimit), Ours: true,
			Text: "Take 1 or 2 cards, and never hold more than 6. You may take cards without moving, unless your hand is full.",
		},
	}
	if ownMap {
		topics = append(topics, Topic{
			Title: "Draws", Picture: strip(dark, never, picture("ui-resign")), Ours: true,
			Text: "On your own map it is a draw when every player in turn has a full hand and no route, " +
				"or when nobody wins a Legendary Egg for 1,000 turns.",
		})
	}
	if rules.Hands == magajaja.HandsHidden {
		topics = append(topics, peeking(widgets.Card{}))
	}
	return topics
}
