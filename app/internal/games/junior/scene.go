// Package valley owns the jungle table of Stratego Junior, on which Quest and
// Triumph are played. The board lies sideways and never turns: orange is on
// the left, and the a-file at the top.
package junior

import (
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

var ground = widgets.Board{Cols: junior.Rows, Rows: junior.Cols, Rim: 7, Ground: theme.RGB(0xE8CF94), Stream: 5}

var sides = [2]game.Seat{junior.Orange, junior.Purple}

func dinosaur(species junior.Species) words.Arg {
	return words.Thing("Dinosaur", words.Species(species))
}

// tray is where a side's fallen pieces of one species lie: with the player who
// took them. In Triumph each species has its place; in Quest they close ranks.
func (s scene) tray(l layout, side game.Seat, species junior.Species) widgets.Rect {
	inner := l.seat(side.Opponent()).Inset(12)
	inner.CutLeft(120)
	inner.CutBottom(4)
	if s.battles {
		return inner.Cells(4, 2, 5)[species-1].Fit(1, 1.15)
	}
	place, _ := slices.BinarySearch(slices.Compact(slices.Clone(s.lost[side])), species)
	return inner.Cells(3, 2, 5)[place].Fit(1, 1.15)
}

// scene is a Junior table as the screen shows it.
type scene struct {
	table.Moment
	junior.Table
	lost    [2][]junior.Species
	middle  float32
	battles bool // it is Triumph, in which pieces move and fight
	faceUp  func(game.Square) bool
	lit     []game.Square // if there are any, the other pieces lie in shadow
	extras  func(*widgets.Frame, layout)
}

// draw draws all but the pieces.
func (s scene) draw(f *widgets.Frame) table.Board {
	l := layOut(f, s.middle)
	l.drawGround(f)
	for _, side := range sides {
		s.drawEggs(f, l, side)
		s.drawSeat(f, l, side)
	}
	board := table.Board{Grid: junior.Grid(), Place: l.place, Piece: s.piece}
	if s.extras != nil {
		s.extras(f, l)
	}
	return board
}

func (s scene) piece(at game.Square) (widgets.Piece, game.Seat) {
	piece := s.Board.At(at)
	if piece.Empty() {
		return widgets.Piece{}, game.Nobody
	}
	shown := look.Dinosaur(piece.Side, piece.Species)
	if !s.faceUp(at) {
		shown = shown.Back()
	}
	shown.Dim = len(s.lit) > 0 && !slices.Contains(s.lit, at)
	if s.battles {
		shown = s.Mark(shown, table.Marks{Origin: piece.Origin, Moved: piece.Moved, Seen: piece.Seen})
	}
	return shown, piece.Side
}

func (s scene) drawEggs(f *widgets.Frame, l layout, side game.Seat) {
	for index, egg := range s.Eggs[side] {
		volcano := junior.Volcano(index)
		l.drawVolcano(f, side, volcano)
		if egg == junior.NoEgg {
			continue
		}
		at := l.egg(side, volcano)
		f.Put(look.VolcanoEgg(junior.HiddenEgg), at)
		if egg != junior.HiddenEgg {
			f.Put(look.VolcanoEgg(egg), at.Scaled(0.58).Moved(0, at.H*0.07))
		}
	}
}

func (s scene) drawSeat(f *widgets.Frame, l layout, side game.Seat) {
	at := l.seat(side)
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
	for _, species := range s.lost[side.Opponent()] {
		counts[species]++
	}
	for species := junior.Pterodactyl; species <= junior.Rock; species++ {
		// In Quest, empty places would look like a set to collect.
		if s.battles || counts[species] > 0 {
			f.Pile(look.Dinosaur(side.Opponent(), species), counts[species], s.tray(l, side.Opponent(), species))
		}
	}
	if !s.battles && len(s.lost[side.Opponent()]) == 0 {
		f.Put(look.VolcanoEgg(junior.Stolen), inner.Fit(1, 1).Scaled(0.7))
		f.Put(widgets.Badge{Text: "?", Fill: theme.Sun, Ink: theme.Outline}, inner.At(0.8, 0.22).Around(36, 36))
	}
}

// addEggSpots makes a spot of each of the owner's eggs, and lights them if they can be picked.
func (s scene) addEggSpots(f *widgets.Frame, owner game.Seat, lit bool, pick func(junior.Volcano)) {
	l := layOut(f, s.middle)
	for i, volcano := range s.Eggs[owner].Remaining() {
		at := l.volcano(owner, volcano)
		if lit {
			f.Put(widgets.Ring{Colour: theme.Sun, Radius: 22}, at)
		}
		press := func() { pick(volcano) }
		f.Add(widgets.Spot{Name: widgets.SpotName(volcano.Action()), Area: at, Press: press, Drop: press, Wanted: lit && i == 0})
	}
}

// places is what Quest and Triumph do alike.
type places struct{}

// Places lists the squares and the volcanos.
func (places) Places(f *widgets.Frame, _ table.Moment) []table.Place {
	l := layOut(f, 0)
	all := table.Board{Grid: junior.Grid(), Place: l.place}.Places()
	for _, side := range sides {
		for volcano := range junior.Volcano(eggSlots) {
			name := widgets.SpotName(junior.ColourOf(side)) + " " + widgets.SpotName(volcano.Action())
			all = append(all, table.Place{Name: name, Area: l.egg(side, volcano)})
		}
	}
	return all
}

// piecesLeft counts each side's pieces on the board.
func piecesLeft(board junior.Board) []int {
	counts := make([]int, len(sides))
	for at := range junior.Grid().Squares() {
		if piece := board.At(at); !piece.Empty() {
			counts[piece.Side]++
		}
	}
	return counts
}
