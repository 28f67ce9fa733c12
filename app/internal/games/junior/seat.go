package junior

import (
	"slices"
	"strconv"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

// herd is the patch where the dinosaurs that a player has won stand, and the place of that player's Peek button.
func (s Scene) herd(l Layout, player game.Seat) (patch, peek widgets.Rect) {
	_, _, patch = l.seat(player)
	if _, has := s.Peek(player); !has {
		return patch, peek
	}
	switch {
	case l.Upright && player == junior.Orange:
		peek = patch.CutBottom(104)
	case l.Upright:
		peek = patch.CutTop(104)
	case player == junior.Orange:
		peek = patch.CutLeft(112)
	default:
		peek = patch.CutRight(112)
	}
	return patch, peek.Centre().Around(104, 96)
}

func (s Scene) drawSeat(f *widgets.Frame, l Layout, side game.Seat) {
	face, name, _ := l.seat(side)
	patch, button := s.herd(l, side)
	f.Put(widgets.Sketched{Sketch: sandpit{}}, patch)
	s.DrawFace(f, side, face)
	if s.Status.Turn == side { // the player thinks of what the game is for
		thought := face.At(0.83, 0.12).Around(face.W*0.56, face.W*0.56)
		f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 2.5}, thought)
		f.Put(VolcanoEgg(junior.Stolen), thought.Scaled(0.8))
	}
	s.Players[side].DrawNameplate(f, name)
	if peek, has := s.Peek(side); has {
		f.Button(peek, button)
	}
	won := s.Lost[side.Opponent()]
	count := map[junior.Species]int{}
	for _, species := range won {
		count[species]++
	}
	for _, species := range kinds(won) {
		drawFew(f, Dinosaur(side.Opponent(), species), count[species], s.Tray(l, side.Opponent(), species))
	}
}

// drawFew draws several of a kind one behind another, so that they can be counted.
func drawFew(f *widgets.Frame, piece widgets.Piece, count int, at widgets.Rect) {
	const mostDrawn = 4
	drawn, step := min(count, mostDrawn), at.W*0.09
	if count == 1 {
		f.Put(piece, at)
		return
	}
	piece.Badge = ""
	one := at.Inset(step * float32(drawn-1) / 2)
	for i := range drawn {
		shift := step * (float32(i) - float32(drawn-1)/2)
		f.Put(piece, one.Moved(1.5*shift, shift))
	}
	f.Put(widgets.Badge{Text: "×" + strconv.Itoa(count), Fill: theme.White, Ink: theme.Outline}, at.At(0.2, 0.88).Around(30, 20))
}

// sandpit is the ground of a herd.
type sandpit struct{}

func (sandpit) Draw(f *widgets.Frame) {
	pit := widgets.Rect{W: f.Bounds.W, H: f.Bounds.H}
	f.Put(widgets.Shapes(blob(pit.Inset(9), 62, 4, earth)+blob(pit.Inset(14), 62, 4, sand)), f.Bounds)
	f.Put(widgets.Picture{Name: "deco-tuft"}, f.Bounds.At(0, 1).Around(36, 36).Moved(22, -24))
	f.Put(widgets.Picture{Name: "deco-flowers"}, f.Bounds.At(1, 0).Around(36, 36).Moved(-20, 22))
}

// Tray is where a side's fallen pieces of one species stand: with the player who won them.
func (s Scene) Tray(l Layout, side game.Seat, species junior.Species) widgets.Rect {
	patch, _ := s.herd(l, side.Opponent())
	all := kinds(append([]junior.Species{species}, s.Lost[side]...))
	return stand(patch.Inset(9), slices.Index(all, species), len(all))
}
