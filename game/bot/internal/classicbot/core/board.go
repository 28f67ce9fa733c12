// Package core owns a classic board built for search: bit sets, moves that are
// made and unmade in place, a running hash, and no allocation. It knows every
// rule of movement but the more-squares rule, which the referee's list of legal
// moves brings to the root of a search.
package core

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// ID tells pieces apart.
type ID uint8

// What a square holds in place of a piece.
const (
	Vacant ID = 0
	Wall   ID = IDs - 1
)

// IDs is the length of a table with a row for each ID.
const IDs = 128

// Board is a position. The zero value is not usable: call NewBoard.
type Board struct {
	Layout
	cells       [256]ID
	sides       [256]game.Seat
	pieces      ID
	twoSquares  uint64
	scoutStrike bool
}

// Layout is the part of a board that Unmake restores by copying.
type Layout struct {
	Pieces   [2]Set
	Soldiers Set // the pieces that may move
	Scouts   Set // the soldiers that may run
	hash     uint64
	shuttles [2]shuttle
}

// NewBoard returns an empty board.
func NewBoard(rules classic.Rules) Board {
	b := Board{scoutStrike: rules.ScoutStrike}
	if rules.TwoSquares <= mostCrossings {
		b.twoSquares = uint64(rules.TwoSquares)
	}
	for at := range b.cells {
		if !Land.Has(Square(at)) {
			b.cells[at] = Wall
		}
	}
	return b
}

// Add puts a new piece on a vacant square. It moves as its rank does.
func (b *Board) Add(at Square, side game.Seat, rank classic.Rank) ID {
	b.pieces++
	b.cells[at], b.sides[b.pieces] = b.pieces, side
	b.Pieces[side] = b.Pieces[side].Or(single[at])
	if rank.Soldier() {
		b.Soldiers = b.Soldiers.Or(single[at])
	}
	if rank == classic.Scout {
		b.Scouts = b.Scouts.Or(single[at])
	}
	return b.pieces
}

// At returns what a square holds.
func (b *Board) At(s Square) ID { return b.cells[s] % IDs }

// Hash tells the positions of one search apart.
func (b *Board) Hash() uint64 {
	if b.twoSquares == 0 {
		return b.hash
	}
	return b.hash ^ b.shuttles[0].hash()*3 ^ b.shuttles[1].hash()
}

// Mark adds a fact of the caller's to the hash, until the Layout is restored.
func (b *Board) Mark(fact uint32) { b.hash ^= scramble(uint64(fact) << 24) }

func scramble(x uint64) uint64 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}

// Undo is what Unmake needs.
type Undo struct {
	layout        Layout
	move          Move
	mover, target ID
}

// Make plays a move. The outcome counts only if there is a fight.
func (b *Board) Make(move Move, outcome game.Outcome, undo *Undo) {
	mover, target := b.cells[move.From], b.cells[move.To]
	undo.layout, undo.move, undo.mover, undo.target = b.Layout, move, mover, target
	side, from, to := b.sides[mover]&1, single[move.From], single[move.To]
	b.Note(side, move)
	b.hash ^= scramble(uint64(mover)<<8|uint64(move.From)) ^ scramble(uint64(mover)<<8|uint64(move.To))

	scout := b.Scouts.And(from).Any()
	b.clear(side, move.From)
	if target != Vacant {
		b.hash ^= scramble(uint64(outcome)<<16 | uint64(mover)<<8 | uint64(target))
		if outcome != game.DefenderWins {
			b.clear(1-side, move.To)
		}
		if outcome != game.AttackerWins {
			return
		}
	}
	b.cells[move.To] = mover
	b.Pieces[side], b.Soldiers = b.Pieces[side].Or(to), b.Soldiers.Or(to)
	if scout {
		b.Scouts = b.Scouts.Or(to)
	}
}

func (b *Board) clear(side game.Seat, at Square) {
	gone := single[at]
	b.cells[at] = Vacant
	b.Pieces[side&1], b.Soldiers, b.Scouts = b.Pieces[side&1].Without(gone), b.Soldiers.Without(gone), b.Scouts.Without(gone)
}

// Unmake takes back the latest move.
func (b *Board) Unmake(undo *Undo) {
	b.Layout, b.cells[undo.move.From], b.cells[undo.move.To] = undo.layout, undo.mover, undo.target
}
