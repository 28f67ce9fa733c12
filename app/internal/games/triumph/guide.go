package triumph

import (
	"slices"

	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

func (room) Topics(w words.Language, setup game.Setup, _ settings.Numbering) []guide.Topic {
	rules := setupOf(setup).Rules
	has := func(species junior.Species) bool { return rules.Pieces.Count(species) > 0 }
	stegosaurus := common.Dinosaur(junior.Orange, junior.Stegosaurus)
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("guide.step.title"), Picture: guide.Strip{stegosaurus, guide.Allowed(guide.Ahead), guide.Barred(guide.Slant)},
			Passages: guide.Plain(w.Say("guide.step.triumph")),
			Rules:    []game.Rule{game.RuleOneStep, game.RuleOwnPiece, game.RuleOwnOccupied},
		},
		{
			Title: w.Say("guide.battles.title"), Picture: guide.Strip{common.Dinosaur(junior.Orange, junior.Brontosaurus), guide.Against, common.Dinosaur(junior.Purple, junior.Parasaurolophus), guide.Gone},
			Passages: guide.Plain(w.Say("guide.battles.triumph")),
		},
	}, guide.OnlyIf(has(junior.Rock), guide.Topic{
		Title: w.Say("guide.rocks.title"), Picture: guide.Strip{common.Dinosaur(junior.Orange, junior.Rock), guide.Barred(guide.Ahead)}, Rules: []game.Rule{game.RuleImmobile},
		Passages: guide.Plain(w.Say("guide.rocks.triumph")),
	}), guide.OnlyIf(has(junior.Rock) && has(junior.Triceratops), guide.Topic{
		Title: w.Say("guide.triceratops.title"), Picture: guide.Strip{common.Dinosaur(junior.Orange, junior.Triceratops), guide.Against, guide.Picture("rock-broken")},
		Passages: guide.Plain(w.Say("guide.triceratops.text")),
	}), guide.OnlyIf(hasSwarm(rules), swarmTopic(w, rules)), []guide.Topic{
		{
			Title: w.Say("guide.back_and_forth.title"), Picture: guide.Strip{guide.Ahead, guide.Back, guide.Barred(guide.Ahead)}, Rules: []game.Rule{triumph.RuleBackAndForth},
			Passages: guide.Plain(w.Say("guide.back_and_forth.text")),
		},
		{
			Title: w.Say("guide.far_row.title"), Picture: guide.Strip{stegosaurus, guide.Then, common.ClosedEgg}, Rules: []game.Rule{triumph.RuleBackRow},
			Passages: guide.Plain(w.Say("guide.far_row.text")),
		},
		common.EggsTopic(w, "guide.eggs.triumph"),
		stuckTopic(w, rules),
		drawsTopic(w, rules),
		guide.Peeking(w, common.Dinosaur(junior.Orange, junior.Unknown)),
	})
}

// hasSwarm reports whether a Pterodactyl can ever meet a T. rex.
func hasSwarm(rules triumph.Rules) bool {
	return rules.Pieces.Count(junior.Pterodactyl) > 0 && rules.Pieces.Count(junior.Tyrannosaurus) > 0
}

// swarmTopic says when a Pterodactyl beats the T. rex.
func swarmTopic(w words.Language, rules triumph.Rules) guide.Topic {
	passages := append(guide.Plain(w.Say("guide.swarm.text")), guide.Ruling(w.Say("guide.swarm.attacking")))
	if rules.Pterodactyl == triumph.Always {
		passages = guide.Plain(w.Say("guide.swarm.always"))
	}
	return guide.Topic{
		Title: w.Say("guide.swarm.title"), Picture: guide.Strip{common.Dinosaur(junior.Orange, junior.Pterodactyl), guide.Against, common.Dinosaur(junior.Purple, junior.Tyrannosaurus), guide.Gone}, Passages: passages,
	}
}

func stuckTopic(w words.Language, rules triumph.Rules) guide.Topic {
	passages := []guide.Passage{guide.Ruling(w.Say("guide.stuck.skip"))}
	if rules.Stuck == triumph.Lose {
		passages = guide.Plain(w.Say("guide.stuck.lose"))
	}
	return guide.Topic{Title: w.Say("guide.stuck.title"), Picture: guide.Strip{guide.Barred(guide.Back), common.Dinosaur(junior.Orange, junior.Unknown), guide.Barred(guide.Ahead)}, Passages: passages}
}

func drawsTopic(w words.Language, rules triumph.Rules) guide.Topic {
	passages := []guide.Passage{guide.Ruling(w.Say("guide.draws.both_stuck"))}
	if rules.QuietLimit > 0 {
		passages = append(passages, guide.Ruling(w.Say("guide.draws.triumph_quiet", words.Count(rules.QuietLimit))))
	}
	return guide.Topic{Title: w.Say("guide.draws.title"), Picture: guide.Strip{common.Dinosaur(junior.Orange, junior.Unknown), guide.Level, common.Dinosaur(junior.Purple, junior.Unknown)}, Passages: passages}
}

func (*board) Faults(mover game.Seat, _ settings.Numbering) guide.Faults {
	own, other := common.Dinosaur(mover, junior.Unknown), common.Dinosaur(mover.Opponent(), junior.Unknown)
	faults := guide.StepFaults(own, other)
	faults[game.RuleImmobile.Variant("rock")] = guide.Strip{common.Dinosaur(mover, junior.Rock), guide.Barred(guide.Ahead)}
	faults[game.RuleOneStep.Variant("dinosaur")] = guide.Strip{own, guide.Allowed(guide.EmptySquare), guide.Barred(guide.EmptySquare), guide.Barred(guide.Slant)}
	faults[game.Grounds{Rule: triumph.RuleBackAndForth}] = guide.Strip{own, guide.Back, guide.Barred(guide.Ahead)}
	faults[game.Grounds{Rule: triumph.RuleBackRow}] = guide.Strip{own, guide.Ahead, goalSquare(14), common.ClosedEgg}
	faults[game.Grounds{Rule: junior.RuleEggGone}] = common.EggGone
	return faults
}

func (room) Forms() map[string]guide.Form {
	return map[string]guide.Form{
		"first":       common.FirstForm,
		"pieces":      common.PiecesForm(func(setup game.Setup) *junior.Army { return &setupOf(setup).Rules.Pieces }),
		"pterodactyl": guide.OneOf("pterodactyl", "attacking", "always"),
		"stuck":       guide.OneOf("rock", "skip", "lose"),
		"quiet_limit": {Icon: "ui-resign", Step: 25},
	}
}
