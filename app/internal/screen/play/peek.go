package play

import (
	"time"

	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// peekLimit ends a peek in which nothing has been picked for so long.
const peekLimit = 15 * time.Second

const peekSpot widgets.SpotName = "peek"

// peek lets players look at their pieces on a board that otherwise lies face down.
type peek struct {
	*secrecy
}

// buttons gives each person a button, which works on that person's turn.
func (p peek) buttons(turn game.Seat) func(game.Seat) (widgets.Button, bool) {
	return func(seat game.Seat) (widgets.Button, bool) {
		if !p.sitsHere(seat) || !p.peeks() {
			return widgets.Button{}, false
		}
		button := widgets.Button{Name: peekSpot, Icon: "ui-eye", Text: p.Say("table.peek.look"), Tone: widgets.Inset}
		switch {
		case seat != turn:
		case p.peeking():
			button.Icon, button.Text, button.Press = "ui-eye-shut", p.Say("table.peek.hide"), p.end
		default:
			if button.Press = p.request; p.privacy() == record.Peek {
				button.Tone = widgets.Onward
			}
		}
		return button, true
	}
}

func (p peek) request() {
	p.latch.lift()
	p.Announcer.Say(p.call())
}

func (p peek) call() string {
	return p.Say("table.peek.call", p.onTurn().Named())
}

func (p peek) begin() {
	p.holder = p.Host.Status().Turn
	p.prolong()
}

func (p peek) prolong() {
	if p.peeking() {
		p.cancelTimer()
		p.cancelTimer = p.Stage.After(peekLimit, p.end)
	}
}

// end also drops a half-made choice, whose lights came from the faces.
func (p peek) end() {
	if p.peeking() {
		p.close()
		p.Table.Reset()
	}
}

// awaited reports whether the turn has just passed, and nobody has touched the table since.
func (p peek) awaited() bool {
	return !p.begun && p.holder == game.Nobody && p.peeks() && p.turnJustCame()
}

// offer keeps the focus on Peek, so that Enter, pressed again and again, moves nobody's pieces blind.
func (p peek) offer(f *widgets.Frame) {
	if p.awaited() {
		f.Want(peekSpot)
		f.Guide = f.Guide && p.privacy() == record.Peek // a key card is for playing without
	}
}

// takeFocus takes the focus from wherever the last player left it.
func (p peek) takeFocus() {
	if p.curtained() {
		p.Stage.FocusOn(firstPress)
	} else if p.awaited() {
		p.Stage.FocusOn(peekSpot)
	}
}
