package play

import (
	"fyne.io/fyne/v2"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/host"
	"dinotable/game"
	"dinotable/widgets"
)

// questions puts the host's questions to the people at a screen, and takes back any that the game has outrun.
type questions struct {
	*secrecy
	withdraw func()
	open     game.Seat // has been asked here, and has not answered
}

// ask hides every secret first: a question is often for the other player.
func (q *questions) ask(dialog widgets.Dialog) {
	q.drop()
	q.handOver()
	q.Table.Reset()
	q.withdraw = q.Dialogs.AskForNow(dialog)
}

func (q *questions) drop() {
	q.withdraw()
	q.open = game.Nobody
}

// dropIfGone leaves nobody here able to answer for a seat that has gone elsewhere.
func (q *questions) dropIfGone() {
	if !q.sitsHere(q.open) {
		q.drop()
	}
}

// catchUp puts the host's open question, if it is for somebody here. It may have been asked before her seat came here.
func (q *questions) catchUp() {
	question, seat := q.Host.Question()
	if !q.sitsHere(seat) {
		return
	}
	player, seen := q.players[seat], q.Host.Stamp()
	answer := func(agreed bool) func() {
		return func() { _ = q.Host.Listener(seat).Answer(seen, agreed) } // a late answer counts for nothing
	}
	text := q.Say(guide.When(question == host.UndoAsked, "table.undo.consent", "table.draw.offered"), player.Named())
	buttons := []widgets.Button{
		{Name: "agree", Icon: "ui-handshake", Text: q.Say("table.draw.agree"), Tone: widgets.Inset, Press: answer(true)},
		{Name: "play on", Icon: "ui-play", Text: q.Say("table.draw.play_on"), Tone: widgets.Onward, Wanted: true, Press: answer(false)},
	}
	if question == host.UndoAsked {
		buttons = []widgets.Button{
			{Name: "no", Icon: "ui-close", Text: q.Say("table.undo.no"), Tone: widgets.Inset, Wanted: true, Press: answer(false)},
			{Name: "yes", Icon: "ui-undo", Text: q.Say("table.undo.agree"), Tone: widgets.Inset, Press: answer(true)},
		}
	}
	for i := range buttons {
		if buttons[i].Wanted && q.party.InUse() { // whoever has asked would not see it being waved away
			buttons[i].Key = fyne.KeyEscape
		}
	}
	q.movedOn()
	q.buzz()
	q.Announcer.Say(text)
	q.ask(widgets.Dialog{Picture: player.OnPaper(), Text: text, Buttons: buttons})
	q.open = seat
}

// awaited is the person at another screen whose answer is needed, or Nobody.
func (q *questions) awaited() game.Seat {
	if _, seat := q.Host.Question(); seat != game.Nobody && q.players[seat].Person() && !q.sitsHere(seat) {
		return seat
	}
	return game.Nobody
}

// weighingUndo reports whether somebody is looking at a question that a computer's move would make late.
func (q *questions) weighingUndo() bool {
	question, _ := q.Host.Question()
	return question == host.UndoAsked && (q.awaited() != game.Nobody || q.Dialogs.Showing())
}
