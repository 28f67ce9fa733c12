package table

import (
	"fmt"
	"time"

	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// DrawClock draws the time that a seat has left, in a game with a clock. It is bright on the seat's turn.
func (m Moment) DrawClock(f *widgets.Frame, seat game.Seat, at widgets.Rect) {
	const short = 30 * time.Second
	if m.TimeLeft == nil {
		return
	}
	fill, ink := f.Palette.Well, f.Palette.Ink
	switch {
	case m.Status.Turn != seat:
	case m.TimeLeft[seat] <= short:
		fill, ink = theme.Red.Colour, theme.Red.Ink
	default:
		fill, ink = theme.Sun, theme.Outline
	}
	f.Put(widgets.Box{Fill: fill, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
	inner := at.Inset(3)
	f.Put(widgets.Picture{Name: "ui-clock"}, inner.CutLeft(inner.H).Moved(2, 0))
	f.Put(widgets.Label{Text: dial(m.TimeLeft[seat]), Size: 24, Colour: ink}, inner.Moved(-2, 0))
}

// dial rounds up, so that it shows 0:00 only when the time is over.
func dial(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
