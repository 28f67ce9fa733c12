package magajaja

import (
	"cmp"
	"slices"
	"strconv"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

func (room) Topics(w words.Language, setup game.Setup, _ settings.Numbering) []guide.Topic {
	rules, ownMap := setupOf(setup).Rules, setupOf(setup).Map != nil
	forest, yellow := tokenLook(magajaja.Forest), guide.Picture("egg-yellow")
	task := taskCard(magajaja.Forest, magajaja.Task{magajaja.Yellow, magajaja.Blue})
	var cards guide.Strip
	for _, card := range magajaja.Cards() {
		cards = append(cards, movementCard(card))
	}
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("guide.turn.title"), Picture: guide.Strip{darkEgg, guide.Then, forest, cardBack}, Rules: []game.Rule{game.RuleTurnOrder, magajaja.RuleNoEgg},
			Passages: guide.Plain(w.Say("guide.turn.text", words.Count(rules.Goal))),
		},
		{
			Title: w.Say("guide.paths.title"), Picture: cards, Passages: guide.Plain(w.Say("guide.paths.text")),
			Rules: []game.Rule{magajaja.RuleNoPath, magajaja.RuleWrongCard, magajaja.RuleNotInHand, ruleCardUsed},
		},
		{Title: w.Say("guide.glowing.title"), Picture: guide.Strip{forest, guide.Then, yellow}, Passages: glowing(w, rules), Rules: []game.Rule{magajaja.RuleTokenStops}},
		{Title: w.Say("guide.match.title"), Picture: guide.Strip{yellow, task, guide.Then, guide.Picture("egg-legendary")}, Passages: guide.Plain(w.Say("guide.task.text"))},
		{
			Title: w.Say("guide.after.title"), Picture: guide.Strip{darkEgg, guide.Then, iconSpace(magajaja.Forest)}, Rules: []game.Rule{magajaja.RuleIcon},
			Passages: afterGlowing(w, rules),
		},
		{
			Title: w.Say("guide.passing.title"), Picture: guide.Strip{darkEgg, guide.Allowed(guide.Hop), guide.Barred(darkEgg)}, Rules: []game.Rule{magajaja.RuleEggInWay},
			Passages: append(guide.Plain(w.Say("guide.passing.text")), guide.Ruling(w.Say("guide.passing.token"))),
		},
		{
			Title: w.Say("guide.cards.title"), Picture: guide.Strip{cardBack, cardBack, guide.Yes}, Rules: []game.Rule{magajaja.RuleHandLimit},
			Passages: append(guide.Plain(w.Say("guide.cards.text")), guide.Ruling(w.Say("guide.cards.without_moving"))),
		},
		islandTopic(w, rules, ownMap),
	}, guide.OnlyIf(ownMap, guide.Topic{
		Title: w.Say("guide.draws.title"), Picture: guide.Strip{darkEgg, guide.Barred(guide.Ahead), guide.Level}, Passages: guide.Plain(w.Say("guide.draws.magajaja")),
	}), guide.OnlyIf(rules.Hands == magajaja.HandsHidden, guide.Peeking(w, cardBack)))
}

func glowing(w words.Language, rules magajaja.Rules) []guide.Passage {
	passages := guide.Plain(w.Say(words.Key("guide.glowing." + rules.Eggs)))
	if rules.Eggs == magajaja.EggsByHomeland {
		return passages
	}
	return append(passages, guide.Ruling(w.Say("guide.glowing.keeps")))
}

func afterGlowing(w words.Language, rules magajaja.Rules) []guide.Passage {
	if rules.Mismatch == magajaja.Fly {
		return guide.Plain(w.Say("guide.after.match"), w.Say("guide.after.fly"))
	}
	return append(guide.Plain(w.Say("guide.after.match")), guide.Ruling(w.Say("guide.after.stay")))
}

func islandTopic(w words.Language, rules magajaja.Rules, ownMap bool) guide.Topic {
	island, hands := guide.Ruling(w.Say("guide.island.ours")), guide.Ruling(w.Say("guide.island.open_hands"))
	card := movementCard(magajaja.Velociraptor)
	if ownMap {
		island = guide.Passage{Text: w.Say("guide.island.own")}
	}
	if rules.Hands == magajaja.HandsHidden {
		hands, card = guide.Passage{Text: w.Say("guide.island.hidden_hands")}, cardBack
	}
	return guide.Topic{
		Title: w.Say("guide.island.title"), Passages: []guide.Passage{island, hands},
		Picture: guide.Strip{guide.Picture(landPicture(magajaja.Mountains)), guide.Picture(landPicture(magajaja.Sea)), card},
	}
}

func (*board) Faults(game.Seat, settings.Numbering) guide.Faults {
	fullHand := widgets.Badge{Text: strconv.Itoa(magajaja.HandLimit), Fill: theme.White, Ink: theme.Outline}
	faults := guide.Faults{
		game.RuleTurnOrder.Variant("move"):     {darkEgg, guide.Barred(guide.Hop), iconSpace(magajaja.Forest)},
		game.RuleTurnOrder.Variant("place"):    {darkEgg, guide.Allowed(guide.Hop), guide.Barred(cardBack)},
		game.RuleTurnOrder.Variant("draw"):     {guide.Barred(darkEgg), guide.Allowed(cardBack)},
		{Rule: magajaja.RuleNoEgg}:             {guide.Barred(emptySpace), guide.Allowed(darkEgg)},
		{Rule: magajaja.RuleNoPath}:            {emptySpace, guide.Barred(guide.Ahead), emptySpace},
		{Rule: magajaja.RuleTokenStops}:        {darkEgg, tokenLook(magajaja.Forest), guide.Barred(guide.Ahead)},
		{Rule: magajaja.RuleEggInWay}:          {darkEgg, guide.Then, guide.Barred(darkEgg)},
		{Rule: magajaja.RuleNotInHand}:         {cardBack, guide.Then, guide.Barred(emptySpace)},
		{Rule: magajaja.RuleHandLimit}:         {cardBack, fullHand, guide.Barred(guide.More.Look)},
		magajaja.RuleHandLimit.Variant("full"): {guide.Barred(cardBack), guide.Allowed(darkEgg)},
		{Rule: ruleCardUsed}:                   {cardBack, guide.Barred(guide.Again)},
		{Rule: guide.RuleFaceDown}:             {darkEgg, guide.Barred(guide.Puzzle)},
	}
	for _, terrain := range terrains {
		faults[magajaja.RuleWrongCard.Variant(string(terrain))] = guide.Strip{guide.Allowed(movementCard(terrain.Card())), guide.Allowed(movementCard(magajaja.Pterodactyl))}
	}
	for _, card := range magajaja.Cards() {
		faults[magajaja.RuleNotInHand.Variant(string(card))] = guide.Strip{guide.Barred(movementCard(card))}
	}
	for _, land := range magajaja.Homelands() {
		faults[magajaja.RuleIcon.Variant(string(land))] = guide.Strip{darkEgg, guide.Then, guide.Allowed(iconSpace(land))}
	}
	return faults
}

func (room) Forms() map[string]guide.Form {
	return map[string]guide.Form{
		"players":  {Icon: "avatar-fox", Values: []string{"2", "3", "4"}},
		"goal":     {Icon: "egg-legendary", Step: 1},
		"eggs":     guide.OneOf("egg-yellow", "hidden", "remembered", "shown", "by_homeland"),
		"mismatch": guide.OneOf("egg-dark", "stay", "fly"),
		"hands":    guide.OneOf("card-back", "open", "hidden"),
	}
}

func (room) Extra(rules game.Setup) (island guide.Extra) {
	setup := setupOf(rules)
	if setup.Map != nil {
		island.Note = "rule.own_island"
	}
	island.CopyTo = func(other game.Setup) { setupOf(other).Map = setup.Map }
	island.Card = func(w words.Language, files guide.Files) guide.Card {
		load := func(path string) error {
			own, err := record.ReadMap(path)
			setup.Map = cmp.Or(own, setup.Map)
			return err
		}
		return guide.Card{Icon: "land-oasis", Title: w.Say("ui.island.title"), About: w.Say("ui.island.about"), Printed: "our island", Buttons: []widgets.Button{
			widgets.Option("our island", "", w.Say("ui.island.ours"), setup.Map == nil, func() { setup.Map = nil }),
			widgets.Option("load island", "", w.Say("ui.island.load"), setup.Map != nil, func() { files.Import("ui.island.unusable", load) }),
			widgets.Option("export island", "", w.Say("ui.island.export"), false, func() { files.Export("island.toml", magajaja.IslandFile()) }),
		}}
	}
	return island
}
