package junior

import (
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Layout is where things lie in one frame.
type Layout struct {
	Board  widgets.Rect
	cell   float32 // a square's width
	Strip  widgets.Rect
	middle float32 // the width kept free between the two seats
}

// LayOut keeps some width free between the two seats.
func LayOut(f *widgets.Frame, middle float32) Layout {
	const volcanoWidth = 0.97 // in squares
	area := f.Bounds
	area.CutTop(widgets.BarHeight + 6)
	strip := area.CutBottom(196).Inset(12)
	cell := min((area.W-2*ground.Rim)/(junior.Rows+2*volcanoWidth), 116)
	height := min(area.H, junior.Cols*cell*1.24+2*ground.Rim)
	board := area.Centre().Around(junior.Rows*cell+2*ground.Rim, height)
	return Layout{Board: board, cell: cell, middle: middle, Strip: strip.Centre().Around(min(strip.W, 1240), strip.H)}
}

// Place is the area of the piece on a square.
func (l Layout) Place(at game.Square) widgets.Rect {
	return ground.Cell(l.Board, widgets.BoardCell{Col: int(at.Row), Row: int(at.Col)}).Inset(2)
}

// volcano is the area of a volcano with the egg on it.
func (l Layout) volcano(side game.Seat, volcano junior.Volcano) widgets.Rect {
	width := l.cell * 0.97
	column := widgets.Rect{X: l.Board.X - width, Y: l.Board.Y, W: width, H: l.Board.H}
	if side == junior.Purple {
		column.X = l.Board.X + l.Board.W
	}
	return column.Cells(1, len(junior.Eggs{}), 0)[volcano].Fit(1, 1.5)
}

func (l Layout) egg(side game.Seat, volcano junior.Volcano) widgets.Rect {
	at := l.volcano(side, volcano)
	return at.At(0.5, 0.36).Around(at.W*0.94, at.W*0.94)
}

// Seat is a player's panel.
func (l Layout) Seat(side game.Seat) widgets.Rect {
	return l.Strip.Cells(2, 1, l.middle)[side]
}

func (l Layout) drawGround(f *widgets.Frame) { f.Scenery("scene-valley", ground, l.Board) }

func (l Layout) drawVolcano(f *widgets.Frame, side game.Seat, volcano junior.Volcano) {
	at := l.volcano(side, volcano)
	f.Put(widgets.Picture{Name: "volcano"}, at.At(0.5, 0.68).Around(at.W*1.04, at.W*1.04))
	team := Room{}.Team(side)
	f.Put(widgets.Avatar{Face: team.Emblem, Ring: team.Colour}, at.At(0.5, 0.9).Around(30, 30))
}
