package core

import (
	"math/bits"

	"dinotable/game"
	"dinotable/game/classic"
)

// A row has one square to spare, so that a sideways step never wraps around.
const stride = classic.Size + 1

// Square is a place on the board. A step off any edge gives a wall.
type Square uint8

// Steps are what to add to a square to reach its four neighbours.
var Steps = [4]Square{stride, 1, 256 - stride, 256 - 1}

// SquareOf converts the referee's square.
func SquareOf(s game.Square) Square { return Square(s.Row*stride + s.Col) }

// Place converts to the referee's square.
func (s Square) Place() game.Square { return game.Square{Col: int8(s % stride), Row: int8(s / stride)} }

// Distance counts the steps to another square on an empty board without lakes.
func (s Square) Distance(other Square) int { return s.Place().Distance(other.Place()) }

// Squares is the length of a table with a row for each square of the board.
const Squares = 128

// Set is a set of squares, one bit each.
type Set struct{ low, high uint64 }

// Land is every square that a piece can stand on.
var Land, single = func() (land Set, single [256]Set) {
	for place := range classic.Grid().Squares() {
		if at := SquareOf(place); !classic.Lake(place) {
			single[at] = Set{low: 1 << at, high: 1 << (at - 64)}
			land = land.Or(single[at])
		}
	}
	return land, single
}()

// Only is the set of one square, and is empty for a wall.
func Only(s Square) Set { return single[s] }

// Or is the union.
func (s Set) Or(o Set) Set { return Set{s.low | o.low, s.high | o.high} }

// And is the intersection.
func (s Set) And(o Set) Set { return Set{s.low & o.low, s.high & o.high} }

// Without is the difference.
func (s Set) Without(o Set) Set { return Set{s.low &^ o.low, s.high &^ o.high} }

// Any reports whether the set has a square.
func (s Set) Any() bool { return s.low|s.high != 0 }

// Count is how many squares the set has.
func (s Set) Count() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// Has reports whether the set has this square.
func (s Set) Has(at Square) bool { return s.And(single[at]).Any() }

// Pop takes a square out of the set, which must have one.
func (s *Set) Pop() Square {
	if low := s.low; low != 0 {
		s.low &= low - 1
		return Square(bits.TrailingZeros64(low))
	}
	high := s.high
	s.high &= high - 1
	return Square(64 + bits.TrailingZeros64(high))
}

func (s Set) up(n uint) Set   { return Set{s.low << n, s.high<<n | s.low>>(64-n)} }
func (s Set) down(n uint) Set { return Set{s.low>>n | s.high<<(64-n), s.high >> n} }

// Grown adds the land beside the set's squares.
func (s Set) Grown() Set {
	return s.Or(s.up(1)).Or(s.down(1)).Or(s.up(stride)).Or(s.down(stride)).And(Land)
}

// Around is the land beside a square.
func Around(s Square) Set { return around[s] }

var around = func() (around [256]Set) {
	for at := range around {
		around[at] = single[at].Grown().Without(single[at])
	}
	return around
}()
