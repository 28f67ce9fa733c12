package study

import (
	"dinotable/app/internal/host"
	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/widgets"
)

// person takes what is done on the table.
type person struct {
	*desk
}

// Submit leaves the door to follow and branch: a move in a study may belong to a new line.
func (p person) Submit(_ game.Seat, _ host.Stamp, action game.Action) { p.act(action) }

func (p person) RefuseUnseen() { p.refuse(p.Say("study.no_such_cards")) }

func (p person) Refuse(_ game.Rule, message string) { p.refuse(message) }

func (p person) Play(effect sound.Effect) {
	p.refusal = ""
	p.Announcer.Play(effect)
}

// Ask is never called: a table offers no resigning in a study.
func (person) Ask(widgets.Dialog) {}
