package table

import (
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// DrawSeat draws the panel of a player, ringed while it is that player's turn.
func (m Moment) DrawSeat(f *widgets.Frame, seat game.Seat, at widgets.Rect) {
	f.Panel(at)
	if m.Status.Turn == seat {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, at.Inset(-4))
	}
}
