package electronic

import (
	"slices"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/electronic"
	"dinotable/internal/skirmish"
)

func (r room) Topics(w words.Language, setup game.Setup, numbering settings.Numbering) []guide.Topic {
	rules, field := rulesOf(setup), setup.(*electronic.Setup).Bare(0)
	red, blue := offshoot.Looks(r.Flavour, classic.Red, numbering), offshoot.Looks(r.Flavour, classic.Blue, numbering)
	own, other := red(skirmish.Unknown), blue(skirmish.Unknown)
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("electronic.guide.after"), Picture: guide.Strip{guide.Picture("console"), guide.Against, blue(skirmish.Flag), guide.Picture("trophy")},
			Passages: offshoot.Passages(w, "guide.flag.text", "electronic.guide.after_ours"),
		},
		offshoot.Steps(w, own, "electronic.guide.steps"),
		{
			Title: w.Say("electronic.guide.battles"), Picture: guide.Strip{guide.Allowed(own), guide.Against, guide.Barred(other)},
			Passages: offshoot.Passages(w, "electronic.guide.battles_text"), Rules: []game.Rule{ruleSecretFight},
		},
	}, guide.OnlyIf(rules.Mines > 0, guide.Topic{
		Title: w.Say("rule.mines.title"), Picture: guide.Strip{own, guide.Then, guide.Barred(mine)}, Rules: []game.Rule{ruleMine},
		Passages: append(offshoot.Passages(w, "electronic.guide.mines"), guide.Ruling(w.Say("electronic.guide.mines_ours", words.Count(rules.Mines)))),
	}), guide.OnlyIf(rules.Mines > 0, guide.Topic{
		Title: w.Say("guide.miners.title"), Picture: guide.Strip{red(skirmish.Miner), guide.Against, mine, guide.Gone}, Rules: []game.Rule{ruleSweep},
		Passages: offshoot.Passages(w, "electronic.guide.miners_ours"),
	}), []guide.Topic{{
		Title: w.Say("rule.probes.title"), Rules: []game.Rule{electronic.RuleProbe},
		Picture:  guide.Strip{guide.Picture("probe"), bandLook(electronic.High), bandLook(electronic.Middle), bandLook(electronic.Low)},
		Passages: offshoot.Passages(w, guide.When(rules.Probes, "electronic.guide.probes_ours", "refusal.probe_off")),
	}}, offshoot.LongGame(w, &field.Terms, own, other))
}

func (room) Forms() map[string]guide.Form {
	return offshoot.Forms(2, map[string]guide.Form{
		"mines":  {Icon: "mine", Values: []string{"0", "3", "6", "9"}},
		"probes": guide.Switch("probe"),
	})
}
