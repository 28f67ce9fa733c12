package classic

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// addRescueSpots lights the fallen soldiers and, once one is chosen, the squares that it can come back to.
func (b *board) addRescueSpots(f *widgets.Frame, s scene, l layout) {
	side := s.view.Turn
	gone := fallen(s.view, side)
	for _, rank := range l.ranks {
		if gone[rank] == 0 || !rank.Soldier() {
			continue
		}
		at, colour := l.tray(side, rank), theme.Sun
		if rank == b.rescued {
			at, colour = at.Scaled(1.2), theme.White
			f.Put(regiment.Soldier(side, rank, s.Settings.Numbering), at)
		}
		f.Put(widgets.Ring{Colour: colour, Radius: 14}, at.Inset(-5))
		name := widgets.SpotName(game.Action("rescue " + rank.Code()).Tidy())
		f.Add(widgets.Spot{Name: name, Says: s.saysFallen(rank), Area: l.entry(side, rank), Drags: true, Press: func() {
			b.rescued = rank
			s.Input.Play(sound.Click)
		}})
	}
	if b.rescued == classic.None {
		return
	}
	for _, at := range s.view.Landings {
		land := func() { s.Input.Act(classic.Rescue(b.rescued, at)) }
		table.DrawDot(f, l.place(at))
		f.Add(widgets.Spot{Name: table.SpotOf(at), Says: s.says(at), Area: l.place(at), Press: land, Drop: land})
	}
}

// saysFallen does not tell the room the rank of a piece that fell unseen.
func (s scene) saysFallen(rank classic.Rank) string {
	shown := func(piece classic.Piece) bool { return piece.Rank == rank && piece.Seen }
	if s.Alone || slices.ContainsFunc(s.view.Lost[s.view.Turn], shown) {
		return s.Say("classic.says.rescue", pieceArg(rank))
	}
	return s.Say("classic.says.rescue_hidden")
}
