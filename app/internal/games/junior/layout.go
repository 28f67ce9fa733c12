package junior

import (
	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// layout is where things lie in one frame.
type layout struct {
	board  widgets.Rect
	cell   float32 // a square's width
	strip  widgets.Rect
	middle float32 // the width kept free between the two seats
}

func layOut(f *widgets.Frame, middle float32) layout {
	const volcanoWidth = 0.97 // in squares
	area := f.Bounds
	area.CutTop(widgets.BarHeight + 6)
	strip := area.CutBottom(196).Inset(12)
	cell := min((area.W-2*ground.Rim)/(junior.Rows+2*volcanoWidth), 116)
	height := min(area.H, junior.Cols*cell*1.24+2*ground.Rim)
	board := area.Centre().Around(junior.Rows*cell+2*ground.Rim, height)
	return layout{board: board, cell: cell, middle: middle, strip: strip.Centre().Around(min(strip.W, 1240), strip.H)}
}

func (l layout) place(at game.Square) widgets.Rect {
	return ground.Cell(l.board, widgets.BoardCell{Col: int(at.Row), Row: int(at.Col)}).Inset(2)
}

// volcano is the area of a volcano with the egg on it.
func (l layout) volcano(side game.Seat, volcano junior.Volcano) widgets.Rect {
	width := l.cell * 0.97
	column := widgets.Rect{X: l.board.X - width, Y: l.board.Y, W: width, H: l.board.H}
	if side == junior.Purple {
		column.X = l.board.X + l.board.W
	}
	return column.Cells(1, len(junior.Eggs{}), 0)[volcano].Fit(1, 1.5)
}

func (l layout) egg(side game.Seat, volcano junior.Volcano) widgets.Rect {
	at := l.volcano(side, volcano)
	return at.At(0.5, 0.36).Around(at.W*0.94, at.W*0.94)
}

func (l layout) seat(side game.Seat) widgets.Rect {
	return l.strip.Cells(2, 1, l.middle)[side]
}

func (l layout) drawGround(f *widgets.Frame) { f.Scenery("scene-valley", ground, l.board) }

func (l layout) drawVolcano(f *widgets.Frame, side game.Seat, volcano junior.Volcano) {
	at := l.volcano(side, volcano)
	f.Put(widgets.Picture{Name: "volcano"}, at.At(0.5, 0.68).Around(at.W*1.04, at.W*1.04))
	team := look.Team(game.Quest, side)
	f.Put(widgets.Avatar{Face: team.Emblem, Ring: team.Colour}, at.At(0.5, 0.9).Around(30, 30))
}
