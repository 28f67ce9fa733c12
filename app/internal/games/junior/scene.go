package junior

import (
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

const volcanoWidth = 0.97 // in squares

var ground = widgets.Board{Cols: junior.Rows, Rows: junior.Cols, Rim: 7, Ground: theme.RGB(0xE8CF94), Stream: 5}

// Layout is where things lie in one frame.
type Layout struct {
	Board  widgets.Rect
	cell   float32 // a square's width
	Strip  widgets.Rect
	middle float32 // the width kept free between the two seats
}

// Place is the area of the piece on a square.
func (l Layout) Place(at game.Square) widgets.Rect {
	return ground.Cell(l.Board, widgets.BoardCell{Col: int(at.Row), Row: int(at.Col)}).Inset(2)
}

// volcano is the area of a volcano with the egg on it.
func (l Layout) volcano(side game.Seat, volcano junior.Volcano) widgets.Rect {
	width := l.cell * volcanoWidth
	column := widgets.Rect{X: l.Board.X - width, Y: l.Board.Y, W: width, H: l.Board.H}
	if side == junior.Purple {
		column.X = l.Board.X + l.Board.W
	}
	return column.Cells(1, eggSlots, 0)[volcano].Fit(1, 1.5)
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

// Scene is a Junior table as the screen shows it.
type Scene struct {
	table.Moment
	junior.Table
	Lost    [2][]junior.Species
	Middle  float32
	Battles bool // it is Triumph, in which pieces move and fight
	FaceUp  func(game.Square) bool
	Lit     []game.Square // if there are any, the other pieces lie in shadow
	Extras  func(*widgets.Frame, Layout)
}

// LayOut fits the table into a frame.
func (s Scene) LayOut(f *widgets.Frame) Layout {
	area := f.Bounds
	area.CutTop(widgets.BarHeight + 6)
	strip := area.CutBottom(196).Inset(12)
	cell := min((area.W-2*ground.Rim)/(junior.Rows+2*volcanoWidth), 116)
	height := min(area.H, junior.Cols*cell*1.24+2*ground.Rim)
	board := area.Centre().Around(junior.Rows*cell+2*ground.Rim, height)
	return Layout{Board: board, cell: cell, middle: s.Middle, Strip: strip.Centre().Around(min(strip.W, 1240), strip.H)}
}

// Draw draws all but the pieces.
func (s Scene) Draw(f *widgets.Frame) table.Board {
	l := s.LayOut(f)
	l.drawGround(f)
	for _, side := range Sides {
		s.drawEggs(f, l, side)
		s.drawSeat(f, l, side)
	}
	if s.Extras != nil {
		s.Extras(f, l)
	}
	return table.Board{Grid: junior.Grid(), Place: l.Place, Piece: s.Piece, Says: game.Square.String}
}

// DrawAll draws the table with its pieces.
func (s Scene) DrawAll(f *widgets.Frame) Layout {
	s.Draw(f).Draw(f)
	return s.LayOut(f)
}

// Piece is what stands on a square, as the screen shows it.
func (s Scene) Piece(at game.Square) (widgets.Piece, game.Seat) {
	piece := s.Board.At(at)
	if piece.Empty() {
		return widgets.Piece{}, game.Nobody
	}
	shown := Dinosaur(piece.Side, piece.Species)
	if !s.FaceUp(at) {
		shown = shown.Back()
	}
	shown.Dim = len(s.Lit) > 0 && !slices.Contains(s.Lit, at)
	if s.Battles {
		shown = s.Mark(shown, table.Marks{Origin: piece.Origin, Moved: piece.Moved, Seen: piece.Seen})
	}
	return shown, piece.Side
}

func (s Scene) drawEggs(f *widgets.Frame, l Layout, side game.Seat) {
	for index, egg := range s.Eggs[side] {
		volcano := junior.Volcano(index)
		l.drawVolcano(f, side, volcano)
		if egg == junior.NoEgg {
			continue
		}
		at := l.egg(side, volcano)
		f.Put(ClosedEgg, at)
		if egg != junior.HiddenEgg {
			f.Put(VolcanoEgg(egg), at.Scaled(0.58).Moved(0, at.H*0.07))
		}
	}
}

func (s Scene) drawSeat(f *widgets.Frame, l Layout, side game.Seat) {
	at := l.Seat(side)
	s.DrawSeat(f, side, at)
	inner := at.Inset(12)
	who := inner.CutLeft(112)
	who.CutBottom(4)
	if peek, has := s.Peek(side); has {
		f.Button(peek, who.CutBottom(46))
		who.CutBottom(4)
	}
	s.Players[side].DrawNameplate(f, who.CutBottom(30))
	who.CutBottom(4)
	f.Put(s.Players[side].Portrait(), who)

	var counts [junior.Rock + 1]int
	for _, species := range s.Lost[side.Opponent()] {
		counts[species]++
	}
	for _, species := range AllSpecies {
		// In Quest, empty places would look like a set to collect.
		if s.Battles || counts[species] > 0 {
			f.Pile(Dinosaur(side.Opponent(), species), counts[species], s.Tray(l, side.Opponent(), species))
		}
	}
	if !s.Battles && len(s.Lost[side.Opponent()]) == 0 {
		f.Put(VolcanoEgg(junior.Stolen), inner.Fit(1, 1).Scaled(0.7))
		f.Put(guide.Puzzle, inner.At(0.8, 0.22).Around(36, 36))
	}
}

// Tray is where a side's fallen pieces of one species lie: with the player who
// took them. In Triumph each species has its place; in Quest they close ranks.
func (s Scene) Tray(l Layout, side game.Seat, species junior.Species) widgets.Rect {
	inner := l.Seat(side.Opponent()).Inset(12)
	inner.CutLeft(120)
	inner.CutBottom(4)
	if s.Battles {
		return inner.Cells(4, 2, 5)[species-1].Fit(1, 1.15)
	}
	place, _ := slices.BinarySearch(slices.Compact(slices.Clone(s.Lost[side])), species)
	return inner.Cells(3, 2, 5)[place].Fit(1, 1.15)
}

// AddEggSpots makes a spot of each of the owner's eggs, and lights them if they can be picked.
func (s Scene) AddEggSpots(f *widgets.Frame, owner game.Seat, lit bool, pick func(junior.Volcano)) {
	l := s.LayOut(f)
	for i, volcano := range s.Eggs[owner].Remaining() {
		at := l.volcano(owner, volcano)
		if lit {
			f.Put(widgets.Ring{Colour: theme.Sun, Radius: 22}, at)
		}
		press := func() { pick(volcano) }
		f.Add(widgets.Spot{Name: widgets.SpotName(volcano.Action()), Area: at, Press: press, Drop: press, Wanted: lit && i == 0})
	}
}
