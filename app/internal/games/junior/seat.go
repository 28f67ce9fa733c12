package junior

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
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
	s.Players[side].DrawNameplate(f, name)
	if peek, has := s.Peek(side); has {
		f.Button(peek, button)
	}
	won := s.Lost[side.Opponent()]
	for _, species := range kinds(won) {
		count := len(won) - len(slices.DeleteFunc(slices.Clone(won), func(other junior.Species) bool { return other == species }))
		f.Pile(Dinosaur(side.Opponent(), species), count, s.Tray(l, side.Opponent(), species))
	}
	if len(won) == 0 { // what the game is for
		at := stand(patch, 0, 1)
		f.Put(widgets.Picture{Name: "egg-nest"}, at)
		f.Put(widgets.Picture{Name: "fx-question"}, at.Scaled(0.55).Moved(0, -at.H*0.26))
	}
}

// sandpit is the ground of a herd.
type sandpit struct{}

func (sandpit) Draw(f *widgets.Frame) {
	pit := widgets.Rect{W: f.Bounds.W, H: f.Bounds.H}
	f.Put(widgets.Shapes(blob(pit.Inset(9), 62, 4, earth)+blob(pit.Inset(14), 62, 4, sand)), f.Bounds)
}

// Tray is where a side's fallen pieces of one species stand: with the player who won them.
func (s Scene) Tray(l Layout, side game.Seat, species junior.Species) widgets.Rect {
	patch, _ := s.herd(l, side.Opponent())
	all := kinds(append([]junior.Species{species}, s.Lost[side]...))
	return stand(patch.Inset(9), slices.Index(all, species), len(all))
}
