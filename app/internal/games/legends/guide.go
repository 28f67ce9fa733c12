package legends

import (
	"slices"
	"strings"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/legends"
	"dinotable/internal/skirmish"
)

func (r room) Topics(w words.Language, setup game.Setup, numbering settings.Numbering) []guide.Topic {
	powers, field := rulesOf(setup).Powers, setup.(*legends.Setup).Bare(0)
	red, blue := offshoot.Looks(r.Flavour, classic.Red, numbering), offshoot.Looks(r.Flavour, classic.Blue, numbering)
	own, other := red(skirmish.Unknown), blue(skirmish.Unknown)
	topic := func(title words.Key, rules []game.Rule, shown ...skirmish.Power) guide.Topic {
		t, sentences := guide.Topic{Title: w.Say(title), Rules: rules}, []string{}
		for _, power := range shown {
			t.Picture, sentences = append(t.Picture, badge(power)), append(sentences, explain(w, power))
		}
		t.Passages = []guide.Passage{guide.Ruling(strings.Join(sentences, " "))}
		return t
	}
	usual := topic("rule.powers.title", []game.Rule{skirmish.RulePower}, skirmish.Charge, skirmish.Dispel)
	usual.Passages = append(offshoot.Passages(w, "legends.guide.powers"), usual.Passages...)
	return slices.Concat([]guide.Topic{
		{
			Title: w.Say("legends.guide.after"), Picture: guide.Strip{own, guide.Against, blue(legends.Castle), guide.Picture("trophy")},
			Passages: offshoot.Passages(w, "legends.guide.goal", "legends.guide.after_ours"),
		},
		offshoot.Steps(w, own, "legends.guide.steps"),
		{
			Title: w.Say("guide.battles.title"), Picture: guide.Strip{red(skirmish.Spy), guide.Against, blue(skirmish.Marshal), guide.Gone},
			Passages: offshoot.Passages(w, "legends.guide.battles"), Rules: []game.Rule{ruleMagic},
		},
		usual,
	}, guide.OnlyIf(powers, topic("legends.guide.moving", nil, skirmish.Slash, skirmish.Quick, skirmish.Fly)),
		guide.OnlyIf(powers, topic("legends.guide.tricks", []game.Rule{legends.RuleVision, legends.RuleAgain}, skirmish.Vision, skirmish.Again)),
		guide.OnlyIf(powers, guide.Topic{
			Title: w.Say("legends.guide.home"), Rules: []game.Rule{ruleHome}, Passages: offshoot.Passages(w, "legends.guide.home_ours"),
			Picture: guide.Strip{badge(skirmish.ForestHome), badge(skirmish.HillsHome), badge(skirmish.MarshHome), badge(skirmish.DesertHome)},
		}), offshoot.LongGame(w, &field.Terms, own, other))
}

func (room) Forms() map[string]guide.Form {
	return offshoot.Forms(2, map[string]guide.Form{"powers": guide.Switch("power-fly")})
}
