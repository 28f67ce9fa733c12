package classic

import (
	"maps"
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func (room) Topics(w words.Language, setup game.Setup, numbering settings.Numbering) []guide.Topic {
	rules := setupOf(setup).Rules
	red := func(rank classic.Rank) widgets.Piece { return regiment.Soldier(classic.Red, rank, numbering) }
	blue := func(rank classic.Rank) widgets.Piece { return regiment.Soldier(classic.Blue, rank, numbering) }
	has := func(rank classic.Rank) bool { return rules.Army[rank] > 0 }
	hidden := red(classic.Unknown)
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("guide.flag.title"), Picture: guide.Strip{hidden, guide.Against, blue(classic.Flag), guide.Picture("trophy")},
			Passages: guide.Plain(w.Say("guide.flag.text")),
		},
		{
			Title: w.Say("guide.step.title"), Picture: guide.Strip{hidden, guide.Allowed(guide.Ahead), guide.Barred(guide.Slant)},
			Passages: guide.Plain(w.Say("guide.step.classic")),
			Rules:    []game.Rule{game.RuleTurnOrder, classic.RuleStraight, game.RuleOneStep, game.RuleOwnPiece, game.RuleOwnOccupied},
		},
		{
			Title: w.Say("guide.battles.title"), Picture: guide.Strip{red(classic.Marshal), guide.Against, blue(classic.General), guide.Gone},
			Passages: battlePassages(w, rules, numbering),
		},
	}, guide.OnlyIf(has(classic.Scout), guide.Topic{
		Title: w.Say("guide.scouts.title"), Picture: guide.Strip{red(classic.Scout), guide.Then, guide.Then, guide.Yes}, Rules: []game.Rule{classic.RuleScoutStrike},
		Passages: guide.Plain(w.Say(guide.When(rules.ScoutStrike, "guide.scouts.strike", "guide.scouts.neighbours"))),
	}), []guide.Topic{
		{
			Title: w.Say("guide.lakes.title"), Picture: guide.Strip{hidden, guide.Then, guide.Barred(guide.Picture("lake"))}, Rules: []game.Rule{classic.RuleLake, classic.RuleNoJumping},
			Passages: guide.Plain(w.Say("guide.lakes.text")),
		},
		{
			Title: w.Say("guide.bombs.title"), Picture: guide.Strip{red(classic.Bomb), red(classic.Flag), guide.Barred(guide.Ahead)}, Rules: []game.Rule{game.RuleImmobile},
			Passages: guide.Plain(w.Say(guide.When(rules.SingleUseBombs, "guide.bombs.leaves", "guide.bombs.stays"))),
		},
	}, guide.OnlyIf(has(classic.Miner) && has(classic.Bomb), guide.Topic{
		Title: w.Say("guide.miners.title"), Picture: guide.Strip{red(classic.Miner), guide.Against, blue(classic.Bomb), guide.Gone},
		Passages: guide.Plain(w.Say("guide.miners.text")),
	}), guide.OnlyIf(has(classic.Spy) && has(classic.Marshal), guide.Topic{
		Title: w.Say("guide.spy.title"), Picture: guide.Strip{red(classic.Spy), guide.Against, blue(classic.Marshal), guide.Gone},
		Passages: guide.Plain(w.Say("guide.spy.text")),
	}), []guide.Topic{guide.Peeking(w, hidden)}, longGameTopics(w, rules, hidden, blue(classic.Unknown)), seriousTopics(w, rules))
}

func battlePassages(w words.Language, rules classic.Rules, numbering settings.Numbering) []guide.Passage {
	return guide.Plain(
		w.Say(guide.When(rules.SilentDefense, "guide.battles.silent", "guide.battles.classic")),
		w.Say(guide.When(rules.AggressorAdvantage, "guide.battles.attacker_wins", "guide.battles.both_leave")),
		w.Say("guide.battles.ranks", words.Text("Marshal", regiment.Number(classic.Marshal, numbering)), words.Text("Scout", regiment.Number(classic.Scout, numbering))),
	)
}

func longGameTopics(w words.Language, rules classic.Rules, red, blue widgets.Piece) []guide.Topic {
	draws := []string{w.Say("guide.draws.classic")}
	if rules.QuietLimit > 0 {
		draws = append(draws, w.Say("guide.draws.classic_quiet", words.Count(rules.QuietLimit)))
	}
	return slices.Concat(regiment.TwoSquares(w, rules.TwoSquares), guide.OnlyIf(rules.MoreSquares, guide.Topic{
		Title: w.Say("guide.chase.title"), Picture: guide.Strip{red, guide.Barred(guide.Again), blue}, Rules: []game.Rule{classic.RuleMoreSquares},
		Passages: guide.Plain(w.Say("guide.chase.text")),
	}), []guide.Topic{
		{Title: w.Say("guide.draws.title"), Picture: guide.Strip{red, guide.Level, blue}, Passages: guide.Plain(draws...)},
	}, guide.OnlyIf(rules.Rescue, guide.Topic{
		Title: w.Say("guide.rescue.title"), Picture: guide.Strip{red, guide.Then, guide.More, red}, Rules: []game.Rule{classic.RuleRescue},
		Passages: guide.Plain(w.Say("guide.rescue.text")),
	}))
}

func (*board) Faults(mover game.Seat, numbering settings.Numbering) guide.Faults {
	ours := func(rank classic.Rank) widgets.Piece { return regiment.Soldier(mover, rank, numbering) }
	own, other := ours(classic.Unknown), regiment.Soldier(mover.Opponent(), classic.Unknown, numbering)
	faults := regiment.Faults(own, other)
	faults[game.RuleImmobile.Variant("bomb_or_flag")] = guide.Strip{ours(classic.Bomb), ours(classic.Flag), guide.Barred(guide.Ahead)}
	faults[game.RuleTurnOrder.Variant("pass")] = guide.Strip{guide.Barred(guide.Picture("ui-pause")), own, guide.Allowed(guide.Ahead)}
	faults[game.Grounds{Rule: classic.RuleScoutStrike}] = guide.Strip{ours(classic.Scout), guide.EmptySquare, guide.Barred(other)}
	faults[game.Grounds{Rule: classic.RuleMoreSquares}] = guide.Strip{own, guide.Barred(guide.Again), other}
	faults[classic.RuleRescue.Variant("first")] = guide.Strip{guide.More, guide.Allowed(own), guide.Barred(guide.Ahead)}
	faults[classic.RuleRescue.Variant("closed")] = guide.Strip{guide.More, guide.Barred(own)}
	faults[classic.RuleRescue.Variant("square")] = guide.Strip{guide.More, own, guide.Allowed(guide.EmptySquare)}
	faults[classic.RuleRescue.Variant("rank")] = guide.Strip{ours(classic.Scout), guide.More, guide.Barred(own)}
	return faults
}

func (room) Forms() map[string]guide.Form {
	army := guide.OneOf("rank-marshal", "classic", "barrage", "duel")
	army.Counts = func(setup game.Setup, numbering settings.Numbering) (counts []guide.Count) {
		for _, rank := range classic.Ranks() {
			counts = append(counts, guide.Count{Noun: regiment.Noun(rank), Piece: regiment.Soldier(classic.Red, rank, numbering), Count: &setupOf(setup).Rules.Army[rank]})
		}
		return counts
	}
	forms := map[string]guide.Form{
		"first":               guide.OneOf("rank-flag", "red", "blue"),
		"army":                army,
		"more_squares":        guide.Switch("ui-again"),
		"scout_strike":        guide.Switch("rank-scout"),
		"aggressor_advantage": guide.Switch("fx-clash"),
		"silent_defense":      guide.Switch("ui-eye-shut"),
		"rescue":              guide.Switch("ui-plus"),
		"single_use_bombs":    guide.Switch("rank-bomb"),
		"strict":              guide.Switch("ui-lock"),
		"clock":               {Icon: "ui-clock", Values: []string{"0", "5", "10", "20", "30"}},
	}
	maps.Copy(forms, regiment.Forms())
	return forms
}
