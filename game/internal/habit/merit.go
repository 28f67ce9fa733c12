package habit

import (
	"iter"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// MeritRows is the length of the table of merits: a row for each rank, in large armies and in small.
const MeritRows = 2 * ranks

// A row's columns: the squares of half a camp, each rank as a neighbour, and having none but Bombs.
const (
	firstNeighbour = Rows * halfCols
	sealed         = firstNeighbour + ranks
)

// Traits visits the cells of the table of merits that a camp has.
func (c *Camp) Traits() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		first := ranks * neural.Bit(Small(new(c.Army())))
		for spot := range Grid().Squares() {
			rank := c.At(spot)
			if rank == classic.None {
				continue
			}
			row, shut := first+int(rank), spot.Row < Rows-1
			if !yield(row, int(spot.Row)*halfCols+int(min(spot.Col, classic.Size-1-spot.Col))) {
				return
			}
			for next := range Grid().Neighbours(spot) {
				if shut = shut && c.At(next) == classic.Bomb; !yield(row, firstNeighbour+int(c.At(next))) {
					return
				}
			}
			if shut && !yield(row, sealed) {
				return
			}
		}
	}
}

// Merit is what a camp adds to the log of its side's odds of winning.
func (m *Model) Merit(camp *Camp) (merit float32) {
	for row, col := range camp.Traits() {
		merit += m.Merits[row][col]
	}
	return merit
}

// improve tries some swaps among the free squares. It keeps those that add merit, and by chance some that
// lose a little, so that no two setups end alike. The Flag stays put, or merit would soon tell where it is.
func (m *Model) improve(camp *Camp, free []game.Square, swaps int, chance *game.Chance) {
	const warmth = 0.025 // the loss that is accepted about one time in three
	merit := m.Merit(camp)
	for range swaps {
		a, b := game.Pick(chance, free), game.Pick(chance, free)
		if camp.At(a) == camp.At(b) || camp.At(a) == classic.Flag || camp.At(b) == classic.Flag {
			continue
		}
		camp.Swap(a, b)
		if now := m.Merit(camp); float32(chance.Below(1000)) < 1000*neural.Exp(min(0, now-merit)/warmth) {
			merit = now
		} else {
			camp.Swap(a, b)
		}
	}
}

// Deal draws the rest of an army onto a camp's Open squares as the masters would, and improves it by so many swaps.
func (m *Model) Deal(begun Camp, army classic.Army, swaps int, chance *game.Chance) Camp {
	camp := m.Fill(begun, army, Masters, chance)
	if free := begun.Holding(Open); len(free) > 0 {
		m.improve(&camp, free, swaps, chance)
	}
	return camp
}
