package deal

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/internal/weakness"
)

// FillTriumph places what is missing of a side's army, and moves nothing that
// stands on its four rows. The result can begin a game if any result could.
// What stands there must be part of the army.
func FillTriumph(board *junior.Board, side game.Seat, army junior.Army, chance *game.Chance) {
	const tries = 50 // the back row may have no room for a guard
	var free []game.Square
	for _, at := range junior.Home(side) {
		if piece := board.At(at); piece.Empty() {
			free = append(free, at)
		} else {
			army[piece.Species-junior.Pterodactyl]--
		}
	}
	var pieces []junior.Species // the rocks come last
	for species := junior.Pterodactyl; species <= junior.Rock; species++ {
		pieces = append(pieces, slices.Repeat([]junior.Species{species}, army.Count(species))...)
	}
	lay := func(squares []game.Square) {
		for i, at := range squares {
			board.Put(at, junior.Piece{Side: side, Species: pieces[i]})
		}
	}

	game.Shuffle(chance, free)
	best, least := free, math.MaxInt
	for squares := range endings(free, army.Count(junior.Rock)) {
		lay(squares)
		if faults := weigh(weakness.Triumph(board, side)); faults < least {
			best, least = squares, faults
		}
		if least == 0 {
			break
		}
	}
	for range tries {
		game.Shuffle(chance, pieces[:len(pieces)-army.Count(junior.Rock)])
		if lay(best); guarded(board, side) {
			return
		}
	}
}

// endings visits an order of the squares for each choice of the last so many.
func endings(squares []game.Square, count int) iter.Seq[[]game.Square] {
	return func(yield func([]game.Square) bool) {
		for choice := range 1 << len(squares) {
			if bits.OnesCount(uint(choice)) != count {
				continue
			}
			var parts [2][]game.Square
			for i, at := range squares {
				parts[choice>>i&1] = append(parts[choice>>i&1], at)
			}
			if !yield(slices.Concat(parts[:]...)) {
				return
			}
		}
	}
}
