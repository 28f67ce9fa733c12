package triumph

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/deal"
	"dinotable/game/junior"
)

var _ table.TrayArrangement = (*arrangement)(nil)

// OpenTray leaves the eggs on their volcanos.
func (a *arrangement) OpenTray(side game.Seat) {
	a.TrayOpen[side] = true
	for _, at := range junior.Home(side) {
		a.Board.Put(at, junior.Piece{})
	}
}

func (a *arrangement) Tray(side game.Seat) (tray []table.Stock) {
	if !a.TrayOpen[side] {
		return nil
	}
	var placed [junior.Unknown]int
	for _, at := range junior.Home(side) {
		placed[a.Board.At(at).Species]++
	}
	for _, species := range common.AllSpecies {
		if count := a.rules.Pieces.Count(species); count > 0 {
			tray = append(tray, table.Stock{Look: common.Dinosaur(side, species), Noun: common.SpeciesNoun(species), Left: count - placed[species]})
		}
	}
	return tray
}

func (a *arrangement) Place(side game.Seat, kind words.Noun, slot int) {
	for _, species := range common.AllSpecies {
		if common.SpeciesNoun(species) == kind {
			a.Board.Put(common.SlotSquare(side, slot), junior.Piece{Side: side, Species: species})
		}
	}
}

func (a *arrangement) Lift(side game.Seat, slot int) {
	a.Board.Put(common.SlotSquare(side, slot), junior.Piece{})
}

func (a *arrangement) Fill(side game.Seat) {
	deal.FillTriumph(&a.Board, side, a.rules.Pieces, &a.chance)
}
