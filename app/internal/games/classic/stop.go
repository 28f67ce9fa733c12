package classic

import (
	"dinotable/app/internal/table"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// offerToStop lets the player on turn resign, or offer another person a draw.
func offerToStop(m table.Moment) {
	player, other := m.Players[m.Status.Turn], m.Players[m.Status.Turn.Opponent()]
	playOn := widgets.Button{Name: "play on", Icon: "ui-play", Text: m.Say("table.draw.play_on"), Tone: widgets.Onward, Wanted: true}
	buttons := []widgets.Button{{Name: "resign", Icon: "ui-resign", Text: m.Say("classic.stop.resign"), Tone: widgets.Inset, Press: func() { m.Input.Act(classic.Resign) }}}
	if other.Person() {
		buttons = append(buttons, widgets.Button{Name: "offer draw", Text: m.Say("classic.stop.offer_draw"), Tone: widgets.Inset, Press: func() { m.Input.Act(classic.AgreeDraw) }})
	}
	m.Input.Ask(widgets.Dialog{
		Picture: player.Face, Buttons: append(buttons, playOn),
		Text: m.SayToMover("classic.stop.question"),
	})
}
