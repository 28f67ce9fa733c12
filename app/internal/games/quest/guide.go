package quest

import (
	"slices"

	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/widgets"
)

func (room) Topics(w words.Language, setup game.Setup, _ settings.Numbering) []guide.Topic {
	rules := setupOf(setup).Rules
	hidden := common.Dinosaur(junior.Orange, junior.Unknown)
	reach := append(guide.Plain(w.Say("guide.dig.front")), guide.Ruling(w.Say("guide.dig.adjacent")))
	if rules.Exposed == junior.Straight {
		reach = guide.Plain(w.Say("guide.dig.front"), w.Say("guide.dig.straight"))
	}
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("guide.roll.title"), Picture: guide.Strip{common.Die(junior.Stegosaurus), guide.Then, hidden},
			Passages: append(guide.Plain(w.Say("guide.roll.text")), guide.Ruling(w.Say("guide.roll.colours"))),
			Rules:    []game.Rule{game.RuleTurnOrder, quest.RuleOpponentPiece},
		},
		{
			Title: w.Say("guide.match.title"), Picture: guide.Strip{common.Die(junior.Tyrannosaurus), common.Dinosaur(junior.Orange, junior.Tyrannosaurus), guide.Yes},
			Passages: guide.Plain(w.Say(guide.When(rules.MatchAgain, "guide.match.again", "guide.match.text"))),
		},
		{Title: w.Say("guide.dig.title"), Picture: guide.Strip{guide.Then, guide.Allowed(hidden), guide.Barred(shaded(hidden))}, Passages: reach, Rules: []game.Rule{quest.RuleExposed}},
	}, guide.OnlyIf(rules.Pieces.Count(junior.Rock) > 0, guide.Topic{
		Title: w.Say("guide.rocks.title"), Picture: guide.Strip{common.Die(junior.None), guide.Barred(common.Dinosaur(junior.Orange, junior.Rock))}, Passages: guide.Plain(w.Say("guide.rocks.quest")),
	}), []guide.Topic{common.EggsTopic(w, "guide.eggs.quest"), meteoriteTopic(w, rules)})
}

func meteoriteTopic(w words.Language, rules quest.Rules) guide.Topic {
	var returning widgets.Look = common.Dinosaur(junior.Orange, junior.Unknown)
	if rules.Meteorite == quest.Gentle {
		returning = guide.Barred(returning)
	}
	return guide.Topic{
		Title: w.Say("guide.meteorite.title"), Picture: guide.Strip{common.VolcanoEgg(junior.Meteorite), guide.Then, returning}, Rules: []game.Rule{quest.RuleMeteorite},
		Passages: guide.Plain(w.Say(words.Key("guide.meteorite." + rules.Meteorite))),
	}
}

func (*board) Faults(mover game.Seat, _ settings.Numbering) guide.Faults {
	own, other := common.Dinosaur(mover, junior.Unknown), common.Dinosaur(mover.Opponent(), junior.Unknown)
	die, shuffle := common.Die(junior.None), guide.Picture("ui-shuffle")
	return guide.Faults{
		game.RuleTurnOrder.Variant("roll"):      {guide.Allowed(die), guide.Barred(other)},
		game.RuleTurnOrder.Variant("turn_over"): {guide.Barred(die), guide.Allowed(other)},
		game.RuleTurnOrder.Variant("pick"):      {guide.Barred(other), guide.Allowed(common.ClosedEgg)},
		game.RuleTurnOrder.Variant("dig"):       {other, other, guide.Barred(common.ClosedEgg)},
		game.RuleTurnOrder.Variant("rearrange"): {own, guide.Allowed(shuffle), own},
		{Rule: quest.RuleOpponentPiece}:         {guide.Barred(own), guide.Allowed(other)},
		{Rule: quest.RuleExposed}:               {guide.Then, guide.Allowed(other), guide.Barred(shaded(other))},
		{Rule: quest.RuleMeteorite}:             {own, guide.Barred(shuffle), shaded(own)},
		{Rule: junior.RuleEggGone}:              common.EggGone,
	}
}

func shaded(piece widgets.Piece) widgets.Piece {
	piece.Dim = true
	return piece
}

func (room) Forms() map[string]guide.Form {
	return map[string]guide.Form{
		"first":       common.FirstForm,
		"pieces":      common.PiecesForm(func(setup game.Setup) *junior.Army { return &setupOf(setup).Rules.Pieces }),
		"exposed":     guide.OneOf("hand", "adjacent", "straight"),
		"meteorite":   guide.OneOf("egg-meteorite", "restore", "rearrange", "gentle"),
		"match_again": guide.Switch("ui-again"),
	}
}
