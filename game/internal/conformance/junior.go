package conformance

import (
	"fmt"

	"dinotable/game"
	"dinotable/game/junior"
)

// ShuffleJunior reshuffles the pieces and eggs that a viewer has not seen.
func ShuffleJunior(table *junior.Table, viewer game.Seat, chance *game.Chance) {
	for _, side := range []game.Seat{junior.Orange, junior.Purple} {
		if side == viewer {
			continue
		}
		var hidden []*junior.Piece
		for at := range junior.Grid().Squares() {
			if piece := &table.Board[at.Row][at.Col]; piece.BelongsTo(side) && !piece.Seen {
				hidden = append(hidden, piece)
			}
		}
		for _, one := range hidden {
			other := game.Pick(chance, hidden)
			if (!one.Moved || other.Species != junior.Rock) && (!other.Moved || one.Species != junior.Rock) {
				one.Species, other.Species = other.Species, one.Species
			}
		}
		eggs := &table.Eggs[side]
		for _, one := range eggs.Remaining() {
			other := game.Pick(chance, eggs.Remaining())
			eggs[one], eggs[other] = eggs[other], eggs[one]
		}
	}
}

// JuniorCensus counts each side's pieces, on the board and off it.
func JuniorCensus(board junior.Board, lost [2][]junior.Species) map[string]int {
	census := map[string]int{}
	for at := range junior.Grid().Squares() {
		if piece := board.At(at); !piece.Empty() {
			census[fmt.Sprint(piece.Side, piece.Species)]++
		}
	}
	for side, tray := range lost {
		for _, species := range tray {
			census[fmt.Sprint(side, species)]++
		}
	}
	return census
}
