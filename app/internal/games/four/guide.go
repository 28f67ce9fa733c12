package four

import (
	"slices"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/four"
	"dinotable/internal/skirmish"
)

func (r room) Topics(w words.Language, setup game.Setup, numbering settings.Numbering) []guide.Topic {
	rules, field := rulesOf(setup), setup.(*four.Setup).Bare(0)
	red, blue := offshoot.Looks(r.Flavour, 0, numbering), offshoot.Looks(r.Flavour, 1, numbering)
	own, other := red(skirmish.Unknown), blue(skirmish.Unknown)
	bearer := offshoot.Wearing(own, pennant(0).Name)
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("four.guide.after"), Picture: guide.Strip{bearer, guide.Then, tower, guide.Picture("trophy")},
			Passages: offshoot.Passages(w, "four.guide.goal", "four.guide.after_ours"),
		},
		offshoot.Steps(w, own, "four.guide.steps"),
		{
			Title: w.Say("four.guide.flags"), Picture: guide.Strip{bearer, guide.Picture("hand-flag"), own}, Rules: []game.Rule{four.RuleBearer, four.RuleHand},
			Passages: offshoot.Passages(w, "four.guide.flags_text", "four.guide.flags_ours"),
		},
		{
			Title: w.Say("four.guide.castle"), Picture: guide.Strip{bearer, guide.Then, guide.Picture("castle-top"), key},
			Rules: []game.Rule{skirmish.RuleCastle, four.RuleTower, four.RuleTowerKey}, Passages: castlePassages(w, rules.TowerKey),
		},
		{
			Title: w.Say("four.guide.captain"), Picture: guide.Strip{red(skirmish.Captain), guide.Then, guide.Then}, Rules: []game.Rule{game.Rule(skirmish.Quick.String())},
			Passages: offshoot.Passages(w, "four.note.captain", "four.guide.captain_ours"),
		},
		{
			Title: w.Say("four.guide.cannon"), Picture: guide.Strip{red(skirmish.Cannon), guide.EmptySquare, guide.EmptySquare, guide.Barred(other)},
			Rules: []game.Rule{skirmish.RuleCannon}, Passages: offshoot.Passages(w, "four.guide.cannon_ours"),
		},
	}, guide.OnlyIf(rules.Recruits > 0, guide.Topic{
		Title: w.Say("rule.recruits.title"), Picture: guide.Strip{guide.Picture("fx-clash"), guide.Then, recruit}, Rules: []game.Rule{four.RuleRecruits},
		Passages: []guide.Passage{guide.Ruling(w.Say("four.guide.recruits_ours", words.Count(rules.Recruits)))},
	}), guide.OnlyIf(rules.Teams, guide.Topic{
		Title: w.Say("rule.teams.title"), Picture: guide.Strip{own, guide.Picture("ui-handshake"), r.Flavour.Look(2, offshoot.Hidden, numbering)},
		Rules: []game.Rule{skirmish.RulePartner}, Passages: offshoot.Passages(w, "four.guide.teams", "four.guide.teams_ours"),
	}), offshoot.LongGame(w, &field.Terms, own, other))
}

func castlePassages(w words.Language, wins int) []guide.Passage {
	ours := w.Say("four.guide.castle_ours")
	if wins > 0 {
		ours += " " + w.Say("four.note.key", words.Count(wins))
	}
	return append(offshoot.Passages(w, "four.guide.castle_text"), guide.Ruling(ours))
}

func (room) Forms() map[string]guide.Form {
	return offshoot.Forms(skirmish.MostSeats, map[string]guide.Form{
		"players":   {Icon: "ui-family", Values: []string{"3", "4"}},
		"teams":     guide.Switch("ui-handshake"),
		"tower_key": {Icon: "castle-key", Values: []string{"0", "3", "6", "9"}},
		"recruits":  {Icon: "recruit", Values: []string{"0", "3", "6", "9"}},
	})
}
