package classic

import (
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// seatLayout is the parts of a player's panel.
type seatLayout struct {
	panel, face, name, heading, roster widgets.Rect
	peek, button                       widgets.Rect // the second is for the player on turn: to give up here, or to guess there
	clock                              widgets.Rect
	columns                            int // of the roster
}

// buttons is which of them a panel keeps room for.
type buttons uint8

const (
	noButtons buttons = iota
	moversButton
	withPeek
)

const buttonHeight, clockWidth, clockHeight = 56, 116, 38

// wordedWidth is the least for a button with a word beside its picture.
const wordedWidth = 100

func buttonsOf(m table.Moment, side game.Seat) buttons {
	if _, peeks := m.Peek(side); peeks {
		return withPeek
	}
	if m.Players[side].Person() || (m.Players[side.Opponent()].Person() && !m.Studying) {
		return moversButton
	}
	return noButtons
}

// tallSeat is a column beside the board.
func tallSeat(panel widgets.Rect, has buttons, timed bool) seatLayout {
	s, inner := seatLayout{panel: panel, columns: 2}, panel.Inset(10)
	if inner.W > 200 {
		s.columns = 3
	}
	s.face = inner.CutTop(120).Inset(10)
	s.name = inner.CutTop(34)
	if timed {
		s.clock = inner.CutTop(clockHeight+gap).Centre().Around(clockWidth, clockHeight).Moved(0, 2)
	}
	s.heading = inner.CutTop(34)
	inner.CutBottom(4)
	if s.button = inner.CutBottom(buttonHeight); has == withPeek {
		inner.CutBottom(4)
		s.peek = inner.CutBottom(buttonHeight)
	}
	inner.CutBottom(6)
	s.roster = inner
	return s
}

// cardSeat is half as high as the board.
func cardSeat(panel widgets.Rect, has buttons, timed bool) seatLayout {
	s, inner := seatLayout{panel: panel, columns: 4}, panel.Inset(12)
	head := inner.CutTop(104)
	s.face = head.CutLeft(head.H).Inset(6)
	head.CutLeft(gap)
	s.name = head.Centre().Around(head.W, 38)
	if has != noButtons {
		s.name = head.CutTop(38)
		s.placeButtons(head.CutBottom(buttonHeight), has)
	}
	if s.heading = inner.CutTop(32); timed {
		s.heading.H += inner.CutTop(16).H
		s.clock = s.heading.CutLeft(clockWidth).Centre().Around(clockWidth, clockHeight)
	}
	inner.CutBottom(4)
	s.roster = inner
	return s
}

// wideSeat is a band above or below the board.
func wideSeat(panel widgets.Rect, has buttons, timed bool) seatLayout {
	s, inner := seatLayout{panel: panel, columns: 6}, panel.Inset(8)
	head := inner.CutTop(max(56, inner.H*0.34))
	s.face = head.CutLeft(head.H + gap).Inset(2)
	width := float32(190)
	if has == withPeek {
		width = 240
	}
	if timed { // the buttons keep only their pictures
		width -= clockWidth
	}
	s.placeButtons(head.CutRight(width).Centre().Around(width, buttonHeight), has)
	if timed {
		s.clock = head.CutRight(clockWidth+gap).Centre().Around(clockWidth, clockHeight).Moved(-gap/2, 0)
	}
	head = head.CutLeft(min(head.W, 260))
	s.name = head.Centre().Around(head.W-2*gap, 38)
	inner.CutTop(4)
	inner.CutBottom(4)
	if s.roster = inner; inner.H < 96 {
		s.columns *= 2
	}
	return s
}

// placeButtons shares a row, of which Peek takes the most.
func (s *seatLayout) placeButtons(row widgets.Rect, has buttons) {
	if s.button = row; has == withPeek {
		s.button = row.CutRight(max(buttonHeight, row.W*0.3))
		row.CutRight(6)
		s.peek = row
	}
}

func (s scene) drawSeat(f *widgets.Frame, l layout, side game.Seat) {
	seat := l.seats[side]
	f.Panel(seat.panel)
	if s.Status.Turn == side {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, seat.panel.Inset(-4))
	}
	s.DrawFace(f, side, seat.face)
	s.Players[side].DrawNameplate(f, seat.name)
	s.DrawClock(f, side, seat.clock)
	s.drawRoster(f, l, side)
	if peek, has := s.Peek(side); has {
		regiment.DrawFitting(f, peek, seat.peek, wordedWidth)
	}
}

// drawMoversButton draws a button in the panel of the player on turn.
func (s scene) drawMoversButton(f *widgets.Frame, l layout, button widgets.Button) {
	regiment.DrawFitting(f, button, l.seats[s.view.Turn].button, wordedWidth)
}
