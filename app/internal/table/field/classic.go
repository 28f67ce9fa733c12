package field

import (
	"cmp"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// Classic is the table of classic Stratego.
type Classic struct {
	mover   table.Mover
	rescued classic.Rank // chosen from the tray
}

// Reset puts down whatever is in hand.
func (c *Classic) Reset() { *c = Classic{} }

// Secret is always true: each side knows its own pieces.
func (*Classic) Secret(game.View) bool { return true }

// Draw lays out the table.
func (c *Classic) Draw(f *widgets.Frame, m table.Moment) {
	s := sceneOf(m)
	board := s.draw(f)
	board.MarkLast(f, s.view.Last)
	if m.Input == nil {
		board.Draw(f)
		return
	}
	l, turn := layOut(f, m), s.view.Turn
	_, _, buttons := l.parts(turn)
	corner := buttons.CutBottom(52).Moved(0, -2)
	if s.view.Rescuing {
		board.Draw(f)
		c.addRescueSpots(f, s, l)
		f.Button(widgets.Button{Name: "pass", Text: "Pass", Tone: widgets.Onward, Wanted: true, Press: func() { m.Input.Act(classic.Pass) }}, corner)
		return
	}
	if !m.Studying {
		f.Button(widgets.Button{Name: "give up", Icon: "ui-resign", Text: "Stop", Tone: widgets.Inset, Press: func() { offerToStop(m) }}, corner)
	}
	choices := table.Choices{
		Side: turn, Moves: board.Steps(turn, classic.Lake), Barred: s.view.Barred, Input: m.Input,
		Ahead: func(move game.Move) int { return classic.Depth(turn, move.To) - move.From.Distance(move.To) },
	}
	if m.Own != nil {
		choices.Moves = viewOf(m.Own).Moves
	}
	c.mover.Draw(f, board, choices)
}

func offerToStop(m table.Moment) {
	player, other := m.Players[m.Status.Turn], m.Players[m.Status.Turn.Opponent()]
	playOn := widgets.Button{Name: "play on", Icon: "ui-play", Text: "Play on", Tone: widgets.Onward, Key: "Escape", Wanted: true}
	buttons := []widgets.Button{{Name: "resign", Icon: "ui-resign", Text: "Resign", Tone: widgets.Inset, Press: func() { m.Input.Act(classic.Resign) }}}
	if other.Person() {
		buttons = append(buttons, widgets.Button{Name: "offer draw", Text: "Offer a draw", Tone: widgets.Inset, Press: func() {
			m.Input.Ask(widgets.Dialog{
				Picture: other.Face, Text: other.Name + ", do you agree to a draw?",
				Buttons: []widgets.Button{
					{Name: "agree", Icon: "ui-check", Text: "I agree", Tone: widgets.Inset, Press: func() { m.Input.Act(classic.AgreeDraw) }},
					playOn,
				},
			})
		}})
	}
	m.Input.Ask(widgets.Dialog{
		Picture: player.Face, Buttons: append(buttons, playOn),
		Text: player.Name + ", do you want to end this game? To stop for dinner, just close the window: the game is saved.",
	})
}

func (c *Classic) addRescueSpots(f *widgets.Frame, s scene, l layout) {
	for i, piece := range s.view.Lost[s.view.Turn] {
		if !piece.Rank.Soldier() || (i > 0 && s.view.Lost[s.view.Turn][i-1].Rank == piece.Rank) {
			continue
		}
		at, colour := l.tray(piece.Side, piece.Rank), theme.Sun
		if piece.Rank == c.rescued {
			colour = theme.White
		}
		f.Put(widgets.Ring{Colour: colour, Radius: 14}, at.Inset(-4))
		f.Add(widgets.Spot{Name: widgets.SpotName(game.Action("rescue " + piece.Rank.Code()).Tidy()), Area: at, Drags: true, Press: func() {
			c.rescued = piece.Rank
			s.Input.Play(sound.Click)
		}})
	}
	if c.rescued == classic.None {
		return
	}
	for _, at := range s.view.Landings {
		land := func() { s.Input.Act(classic.Rescue(c.rescued, at)) }
		table.DrawDot(f, l.place(at))
		f.Add(widgets.Spot{Name: table.SpotOf(at), Area: l.place(at), Press: land, Drop: land})
	}
}

// Prompt says what to do. It never names a piece: it is spoken aloud.
func (c *Classic) Prompt(m table.Moment) string {
	_, picked := c.mover.Picked()
	switch {
	case c.rescued != classic.None:
		return "where should the rescued piece stand?"
	case viewOf(m.View).Rescuing:
		return "choose a lost piece to rescue, or pass."
	case picked:
		return "where should it go?"
	}
	return "choose a piece to move."
}

// Ending says why the game is over.
func (*Classic) Ending(status game.Status) string {
	if status.Winner == game.Nobody && status.Reason == classic.ReasonNoSoldiers {
		return "The last soldiers fell together."
	}
	if status.Winner == game.Nobody && status.Reason == classic.ReasonNoMoves {
		return "Neither side can move."
	}
	return cmp.Or(map[game.Reason]string{
		classic.ReasonFlag:       "The Flag is taken.",
		classic.ReasonNoSoldiers: "The other side has no soldiers left.",
		classic.ReasonNoMoves:    "The other side cannot move.",
		classic.ReasonQuietLimit: "There was no battle for too long.",
		classic.ReasonResigned:   "The other side resigned.",
		classic.ReasonAgreed:     "Both sides agreed.",
	}[status.Reason], "It was decided off the board.")
}

// Places lists the squares.
func (*Classic) Places(f *widgets.Frame, m table.Moment) []table.Place {
	return table.Board{Grid: classic.Grid(), Place: layOut(f, m).place}.Places()
}

// Standing is the strength that each side's army has left, the Marshal counting
// 10 and the Spy 1. A piece lost unseen counts as a middling soldier.
func (*Classic) Standing(public game.View) []int {
	view := viewOf(public)
	worth := func(rank classic.Rank) int {
		if rank == classic.Unknown {
			rank = classic.Sergeant
		}
		if !rank.Soldier() {
			return 0
		}
		return int(rank)
	}
	standing := make([]int, len(sides))
	for _, side := range sides {
		for rank, count := range view.Rules.Army {
			standing[side] += count * worth(classic.Rank(rank))
		}
		for _, lost := range view.Lost[side] {
			standing[side] -= worth(lost.Rank)
		}
	}
	return standing
}
