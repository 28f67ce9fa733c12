package junior

import (
	"time"

	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Scene is a Junior table as the screen shows it.
type Scene struct {
	table.Moment
	junior.Table
	Lost    [2][]junior.Species
	Middle  float32 // kept free between the seats
	Battles bool    // it is Triumph, in which pieces move and fight
	FaceUp  func(game.Square) bool
	Extras  func(Scene, *widgets.Frame, Layout) // drawn on the ground
}

// LayOut fits the table into a frame.
func (s Scene) LayOut(f *widgets.Frame) Layout { return layOut(f, s.Middle) }

// Draw draws all but the pieces.
func (s Scene) Draw(f *widgets.Frame) table.Board {
	l := s.LayOut(f)
	l.drawFloor(f, s.Battles)
	if s.Extras != nil {
		s.Extras(s, f, l)
	}
	for _, side := range Sides {
		s.drawEggs(f, l, side)
		s.drawSeat(f, l, side)
	}
	return table.Board{Grid: junior.Grid(), Place: l.Place, Piece: s.Piece, Says: s.Says}
}

// DrawAll draws the table with its pieces.
func (s Scene) DrawAll(f *widgets.Frame) Layout {
	s.Draw(f).Draw(f)
	return s.LayOut(f)
}

// DrawAlive is Draw for a table at rest: a few dinosaurs blink, and eyes peep out of a few
// bushes. Which they are goes by the square alone, so a rock's bush peeps as often as any.
func (s Scene) DrawAlive(f *widgets.Frame) table.Board {
	const oneIn, peepTakes = 5, 900 * time.Millisecond
	board := s.Draw(f)
	board.Piece = func(at game.Square) (widgets.Piece, game.Seat) {
		piece, side := s.Piece(at)
		switch who := int(at.Row)*junior.Cols + int(at.Col); {
		case side == game.Nobody || (2*who+s.Played)%oneIn != 0:
		case piece.Face == "" && f.Stirs(who, peepTakes):
			piece.Mood = assets.Think
		case piece.Face != "" && f.Stirs(who, table.BlinkTakes):
			piece.Mood = assets.Blink
		}
		return piece, side
	}
	return board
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
	if s.Battles {
		if shown.Face != "" {
			shown.Pips = Strength(piece.Species)
		}
		shown = s.Mark(shown, table.Marks{Origin: piece.Origin, Moved: piece.Moved, Seen: piece.Seen})
	}
	return shown, piece.Side
}

// Says names what the screen shows on a square, as far as the whole room may hear it.
func (s Scene) Says(at game.Square) string {
	switch piece := s.Board.At(at); {
	case piece.Empty() && at.Row == streamRow:
		return s.Say("junior.name.stone")
	case piece.Empty():
		return s.Say("junior.name.grass")
	case s.FaceUp(at) && piece.Species != junior.Unknown && s.MayName(piece.Side, piece.Seen):
		return s.Settings.Words.Name(SpeciesNoun(piece.Species))
	case piece.Side == junior.Orange:
		return s.Say("junior.name.fern")
	}
	return s.Say("junior.name.bush")
}

func (l Layout) drawVolcano(f *widgets.Frame, side game.Seat, volcano junior.Volcano) {
	at := l.volcano(side, volcano)
	f.Put(widgets.Picture{Name: "volcano"}, at.At(0.5, 0.64).Around(at.W, at.W))
	team := Room{}.Team(side)
	f.Put(widgets.Avatar{Face: team.Emblem, Ring: team.Colour}, at.At(0.5, 0.86).Around(at.W*0.3, at.W*0.3))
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
		} else if s.Status.Turn == side.Opponent() {
			drawWonder(f, at)
		}
	}
}

// drawWonder puts a question on an egg that the player on turn is after.
func drawWonder(f *widgets.Frame, egg widgets.Rect) {
	f.Put(widgets.Picture{Name: "fx-question"}, egg.Scaled(0.62).Moved(0, egg.H*0.06))
}

// AddEggSpots makes a spot of each of the owner's eggs, and lights them if they can be picked.
func (s Scene) AddEggSpots(f *widgets.Frame, owner game.Seat, lit bool, pick func(junior.Volcano)) {
	l := s.LayOut(f)
	for i, volcano := range s.Eggs[owner].Remaining() {
		name := widgets.SpotName(volcano.Action())
		if at := f.Lifted(name, l.egg(owner, volcano)); lit {
			f.Put(table.Sun, at.Scaled(1.42))
			f.Put(ClosedEgg, at.Scaled(1.08))
			drawWonder(f, at)
		}
		press := func() { pick(volcano) }
		f.Add(widgets.Spot{
			Name: name, Says: s.Say("junior.name.egg", words.Number("Number", int(volcano)+1)),
			Area: l.volcano(owner, volcano), Press: press, Drop: press, Wanted: lit && i == 0,
		})
	}
}

// DrawEggsSparkling has an owner's eggs sparkle as t goes from 0 to 1.
func (s Scene) DrawEggsSparkling(f *widgets.Frame, owner game.Seat, t float32) {
	for _, volcano := range s.Eggs[owner].Remaining() {
		f.Burst(widgets.Picture{Name: "fx-sparkle"}, s.LayOut(f).egg(owner, volcano).Centre(), 7, 48, 110, t)
	}
}
