package study

import (
	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/widgets"
)

// input passes moves on the table to the study.
type input struct {
	*desk
}

func (in input) Act(action game.Action) { in.act(action) }

func (in input) Decide(choose func(game.View) (game.Action, bool)) {
	if action, found := choose(in.line.View(in.line.Status().Turn)); found {
		in.act(action)
	} else {
		in.refuse(in.say("study.no_such_cards"))
	}
}

func (in input) Refuse(_ game.Rule, message string) { in.refuse(message) }

func (in input) Play(effect sound.Effect) {
	in.refusal = ""
	in.host.Announcer.Play(effect)
}

// Ask is never called: a table offers no resigning in a study.
func (input) Ask(widgets.Dialog) {}
