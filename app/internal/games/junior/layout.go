package junior

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Layout is where things lie in one frame. The board lies sideways, with
// Orange on the left, or else it stands, with Orange at the bottom.
type Layout struct {
	Board   widgets.Rect
	Upright bool
	nests   float32      // the depth of the volcanos' strip at each end
	Strip   widgets.Rect // the seats, and what is between them
	middle  float32      // kept free between the seats
}

// layOut fits the table into a frame, with so much room between the seats.
func layOut(f *widgets.Frame, middle float32) Layout {
	area := f.BelowBar()
	if f.Upright() {
		strip := area.CutRight(min(area.W*0.29, 190))
		l := standIn(area)
		l.Strip, l.middle = strip.Inset(6).Moved(-2, 0), middle
		return l
	}
	strip := area.CutBottom(min(area.H*0.255, 200))
	cell := min((area.W-12)/(junior.Rows+2*volcanoDepth), 126)
	board := area.Centre().Around(junior.Rows*cell, min(area.H-20, junior.Cols*cell*1.24))
	return Layout{Board: board, nests: cell * volcanoDepth, middle: middle, Strip: strip.Centre().Around(min(strip.W-36, 1330), strip.H-16).Moved(0, -2)}
}

const volcanoDepth = 1.02 // in squares

func standIn(area widgets.Rect) Layout {
	const nests = 1.35 // a volcano is taller than it is wide
	cell := (area.H - 8) / (junior.Rows + 2*nests)
	return Layout{Board: area.Centre().Around(min(area.W-12, junior.Cols*cell*1.45), junior.Rows*cell), Upright: true, nests: cell * nests}
}

// cell is a square's whole share of the ground.
func (l Layout) cell(at game.Square) widgets.Rect {
	along, across := (float32(at.Row)+0.5)/junior.Rows, (float32(at.Col)+0.5)/junior.Cols
	if l.Upright {
		return l.Board.At(across, 1-along).Around(l.Board.W/junior.Cols, l.Board.H/junior.Rows)
	}
	return l.Board.At(along, across).Around(l.Board.W/junior.Rows, l.Board.H/junior.Cols)
}

// Place is the area of the piece on a square. Each is a little out of line, as plants grow.
func (l Layout) Place(at game.Square) widgets.Rect {
	place, i := l.cell(at).Inset(1), int(at.Row)*junior.Cols+int(at.Col)
	if at.Row == streamRow {
		return place
	}
	return place.Moved(place.W*0.035*scatter(i), place.H*0.045*scatter(i+40))
}

// Half is the middle of a side's ground.
func (l Layout) Half(side game.Seat) widgets.Point {
	home := junior.Home(side)
	return l.cell(home[0]).Centre().Toward(l.cell(home[len(home)-1]).Centre(), 0.5)
}

// Heading is the turn of a picture that points right, so that it points at a side's eggs.
func (l Layout) Heading(side game.Seat) int {
	turn := 180 * int(side.Opponent())
	if l.Upright {
		turn -= 90
	}
	return turn
}

// volcano is the area of a volcano with the egg on it.
func (l Layout) volcano(side game.Seat, volcano junior.Volcano) widgets.Rect {
	all := l.Board.Inset(-l.nests)
	var ends [2]widgets.Rect
	if l.Upright {
		all.X, all.W = l.Board.X, l.Board.W
		ends[junior.Orange], ends[junior.Purple] = all.CutBottom(l.nests), all.CutTop(l.nests)
		return ends[side].Cells(eggSlots, 1, 0)[volcano].Fit(1, 1.2)
	}
	all.Y, all.H = l.Board.Y, l.Board.H
	ends[junior.Orange], ends[junior.Purple] = all.CutLeft(l.nests), all.CutRight(l.nests)
	return ends[side].Cells(1, eggSlots, 0)[volcano].Fit(1, 1.3)
}

func (l Layout) egg(side game.Seat, volcano junior.Volcano) widgets.Rect {
	at := l.volcano(side, volcano)
	return at.At(0.5, 0.33).Around(at.W*0.84, at.W*0.84)
}

// seat divides a player's corner: the face lies at the outer end, and the herd toward the middle.
func (l Layout) seat(side game.Seat) (face, name, herd widgets.Rect) {
	if l.Upright {
		herd = l.Strip.Cells(1, 2, l.middle)[side.Opponent()]
		who := herd.CutTop
		if side == junior.Orange {
			who = herd.CutBottom
		}
		face = who(min(l.Strip.W, 124) + 40).Inset(4)
	} else {
		herd = l.Strip.Cells(2, 1, l.middle)[side]
		who := herd.CutRight
		if side == junior.Orange {
			who = herd.CutLeft
		}
		face = who(herd.H - 24)
	}
	name = face.CutBottom(32)
	return face.Fit(1, 1), name, herd.Inset(4)
}

// Face is where a player's face is.
func (l Layout) Face(side game.Seat) widgets.Rect {
	face, _, _ := l.seat(side)
	return face
}

// stand is where one of so many things stands in a herd's patch, each as large as they all can be.
func stand(patch widgets.Rect, index, count int) widgets.Rect {
	const largest = 96
	var best []widgets.Rect
	for rows := 1; rows <= count; rows++ {
		cols := (count + rows - 1) / rows
		size := min(patch.W/float32(cols), patch.H/float32(rows), largest)
		if best == nil || size > best[0].W+1 {
			best = patch.Centre().Around(size*float32(cols), size*float32(rows)).Cells(cols, rows, 0)
		}
	}
	return best[index]
}

// kinds lists the species that are among some pieces, weakest first.
func kinds(pieces []junior.Species) []junior.Species {
	return slices.Compact(slices.Sorted(slices.Values(pieces)))
}
