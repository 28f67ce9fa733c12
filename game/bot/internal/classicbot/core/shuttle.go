package core

import (
	"slices"

	"dinotable/game"
)

// The nine borders along a line each have a counter of seven bits.
const (
	counterBits   = 7
	oneInEach     = (1<<(9*counterBits) - 1) / (1<<counterBits - 1)
	mostCrossings = 1<<(counterBits-1) - 1 // a higher limit lies beyond any search
)

// shuttle is what the two-squares rule needs to know of a side's past.
type shuttle struct {
	crossings uint64
	at        Square
	sideways  bool
	spent     bool // some counter has reached the limit
}

func (s shuttle) hash() uint64 { return scramble(s.crossings<<1 + uint64(s.at)) }

func (s shuttle) after(move Move) shuttle {
	first, end := min(move.From, move.To), max(move.From, move.To)
	next := shuttle{at: move.To, sideways: end-first < stride, crossings: oneInEach}
	if next.sideways {
		first, end = first%stride, end%stride
	} else {
		first, end = first/stride, end/stride
	}
	if s.at == move.From && s.sideways == next.sideways {
		next.crossings += s.crossings
	}
	next.crossings &= 1<<(end*counterBits) - 1<<(first*counterBits)
	return next
}

func (s shuttle) exceeds(limit uint64) bool {
	return (s.crossings+(mostCrossings-limit)*oneInEach)&(oneInEach<<(counterBits-1)) != 0
}

// Note counts a move for the two-squares rule. Make does so itself: this is for
// the moves that led to the position.
func (b *Board) Note(side game.Seat, move Move) {
	if b.twoSquares != 0 {
		next := b.shuttles[side&1].after(move)
		next.spent = next.exceeds(b.twoSquares - 1)
		b.shuttles[side&1] = next
	}
}

// Rest stands for a side's move elsewhere, until the Layout is restored.
func (b *Board) Rest(side game.Seat) { b.shuttles[side&1] = shuttle{} }

func (b *Board) withoutShuttles(side game.Seat, moves []Move) []Move {
	latest := &b.shuttles[side&1]
	if !latest.spent {
		return moves
	}
	return slices.DeleteFunc(moves, func(move Move) bool {
		return move.From == latest.at && latest.after(move).exceeds(b.twoSquares)
	})
}
