package regiment

import (
	"cmp"

	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// GiveUp is the button that asks the player on turn whether she wants to stop.
func GiveUp(m table.Moment) widgets.Button {
	return widgets.Button{Name: "give up", Icon: "ui-resign", Text: m.Say("classic.stop.button"), Tone: widgets.Inset, Press: func() { offerToStop(m) }}
}

// offerToStop lets the player on turn resign, or offer a draw.
func offerToStop(m table.Moment) {
	m.Input.Ask(widgets.Dialog{Picture: m.Players[m.Status.Turn].OnPaper(), Text: m.SayToMover("classic.stop.question"), Buttons: []widgets.Button{
		{Name: "resign", Icon: "ui-resign", Text: m.Say("classic.stop.resign"), Tone: widgets.Inset, Press: func() { m.Input.Act(classic.Resign) }},
		{Name: "offer draw", Icon: "ui-handshake", Text: m.Say("classic.stop.offer_draw"), Tone: widgets.Inset, Press: func() { m.Input.Act(classic.AgreeDraw) }},
		{Name: "play on", Icon: "ui-play", Text: m.Say("table.draw.play_on"), Tone: widgets.Onward, Wanted: true},
	}})
}

// WhyOver words the ways in which classic Stratego ends.
func WhyOver(status game.Status) words.Key {
	why := map[game.Reason]words.Key{
		classic.ReasonFlag:       "classic.end.flag",
		classic.ReasonNoSoldiers: "classic.end.no_soldiers",
		classic.ReasonNoMoves:    "classic.end.no_moves",
		classic.ReasonQuietLimit: "classic.end.quiet_limit",
		classic.ReasonResigned:   "classic.end.resigned",
		classic.ReasonAgreed:     "classic.end.agreed",
		classic.ReasonOutOfTime:  "classic.end.out_of_time",
	}
	if status.Winner == game.Nobody {
		why[classic.ReasonNoSoldiers], why[classic.ReasonNoMoves] = "classic.end.all_fell", "classic.end.both_stuck"
		delete(why, classic.ReasonResigned) // a foreign record may claim it
	}
	return cmp.Or(why[status.Reason], "classic.end.off_the_board")
}
