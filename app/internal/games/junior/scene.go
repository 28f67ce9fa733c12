package junior

import (
	"slices"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

var ground = widgets.Board{Cols: junior.Rows, Rows: junior.Cols, Rim: 7, Ground: theme.RGB(0xE8CF94), Stream: 5}

// Sides lists both seats.
var Sides = [2]game.Seat{junior.Orange, junior.Purple}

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

// Draw draws all but the pieces.
func (s Scene) Draw(f *widgets.Frame) table.Board {
	l := LayOut(f, s.Middle)
	l.drawGround(f)
	for _, side := range Sides {
		s.drawEggs(f, l, side)
		s.drawSeat(f, l, side)
	}
	board := table.Board{Grid: junior.Grid(), Place: l.Place, Piece: s.Piece}
	if s.Extras != nil {
		s.Extras(f, l)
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
		f.Put(VolcanoEgg(junior.HiddenEgg), at)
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
	for species := junior.Pterodactyl; species <= junior.Rock; species++ {
		// In Quest, empty places would look like a set to collect.
		if s.Battles || counts[species] > 0 {
			f.Pile(Dinosaur(side.Opponent(), species), counts[species], s.Tray(l, side.Opponent(), species))
		}
	}
	if !s.Battles && len(s.Lost[side.Opponent()]) == 0 {
		f.Put(VolcanoEgg(junior.Stolen), inner.Fit(1, 1).Scaled(0.7))
		f.Put(widgets.Badge{Text: "?", Fill: theme.Sun, Ink: theme.Outline}, inner.At(0.8, 0.22).Around(36, 36))
	}
}

// AddEggSpots makes a spot of each of the owner's eggs, and lights them if they can be picked.
func (s Scene) AddEggSpots(f *widgets.Frame, owner game.Seat, lit bool, pick func(junior.Volcano)) {
	l := LayOut(f, s.Middle)
	for i, volcano := range s.Eggs[owner].Remaining() {
		at := l.volcano(owner, volcano)
		if lit {
			f.Put(widgets.Ring{Colour: theme.Sun, Radius: 22}, at)
		}
		press := func() { pick(volcano) }
		f.Add(widgets.Spot{Name: widgets.SpotName(volcano.Action()), Area: at, Press: press, Drop: press, Wanted: lit && i == 0})
	}
}

// Jungle is what the two tables do alike.
type Jungle struct{}

// Places lists the squares and the volcanos.
func (Jungle) Places(f *widgets.Frame, _ table.Moment) []table.Place {
	l := LayOut(f, 0)
	all := table.Board{Grid: junior.Grid(), Place: l.Place}.Places()
	for _, side := range Sides {
		for volcano := range junior.Volcano(eggSlots) {
			all = append(all, table.Place{Name: VolcanoPlace(side, volcano), Area: l.egg(side, volcano)})
		}
	}
	return all
}

// VolcanoPlace names the place of a side's egg.
func VolcanoPlace(side game.Seat, volcano junior.Volcano) widgets.SpotName {
	return widgets.SpotName(junior.ColourOf(side)) + " " + widgets.SpotName(volcano.Action())
}

// Trace lists an action's squares, and the egg that it picks.
func (Jungle) Trace(mover game.Seat, action game.Action) []widgets.SpotName {
	places := table.SquaresOf(action)
	if _, number, picks := strings.Cut(string(action.Tidy()), "egg "); picks {
		places = append(places, widgets.SpotName(string(junior.ColourOf(mover.Opponent()))+" egg "+number))
	}
	return places
}

// Describe puts an action briefly.
func (Jungle) Describe(w words.Language, action game.Action) string {
	if _, number, picks := strings.Cut(string(action), "egg "); picks {
		return w.Say("study.action.egg", words.Text("Number", number))
	}
	return table.Describe(w, action)
}
