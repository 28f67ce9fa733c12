package skirmish

import (
	"iter"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
)

// MostSeats is how many can play.
const MostSeats = 4

// Seats is a set of seats.
type Seats uint8

// Only is the set of one seat.
func Only(seat game.Seat) Seats { return 1 << seat }

// Has reports whether a seat is in the set.
func (s Seats) Has(seat game.Seat) bool { return s&Only(seat) != 0 }

// All visits the seats in order.
func (s Seats) All() iter.Seq[game.Seat] {
	return func(yield func(game.Seat) bool) {
		for seat := range game.Seat(MostSeats) {
			if s.Has(seat) && !yield(seat) {
				return
			}
		}
	}
}

// Piece is what stands on a square.
type Piece struct {
	Kind
	Side     game.Seat
	Seen     bool        // by everybody
	Glimpsed bool        // by the other side alone, and its owner is not told
	Moved    bool        // or has done anything else that only a mobile piece can
	Origin   game.Square // where it began, which tells pieces apart as any onlooker can
	Call     uint8       // counts a side's recruits from 1, since they all begin on one square
}

// Empty reports whether there is no piece.
func (p Piece) Empty() bool { return p.Rank == None }

// BelongsTo reports whether there is a piece, and it is this side's.
func (p Piece) BelongsTo(side game.Seat) bool { return !p.Empty() && p.Side == side }

// KnownTo is the piece as a viewer may know it.
func (p Piece) KnownTo(viewer game.Seat) Piece {
	p.Glimpsed = p.Glimpsed && viewer != p.Side && viewer != game.Nobody
	if !p.Empty() && !p.Seen && !p.Glimpsed && !viewer.Sees(p.Side) {
		p.Kind = Kind{Rank: Unknown}
	}
	return p
}

// Terms is what a game and its house rules fix.
type Terms struct {
	Seats      int
	Teams      bool // of the seats that sit opposite
	Army       Army
	Innate     [Ranks]Power // that every piece of a rank has
	Dealt      []Power      // to some pieces of the other ranks
	Blind      bool         // a fight shows no rank
	TowerKey   int          // fights that a side must win before it may climb
	TwoSquares int
	QuietLimit int
}

// Kind is a piece of a rank that has been dealt no power.
func (t *Terms) Kind(rank Rank) Kind { return Kind{rank, t.Innate[rank]} }

// Has reports whether any piece of the game may have a power.
func (t *Terms) Has(power Power) bool {
	return slices.Contains(t.Innate[:], power) || slices.Contains(t.Dealt, power)
}

// Partner is the seat that wins with one, or Nobody.
func (t *Terms) Partner(seat game.Seat) game.Seat {
	if !t.Teams {
		return game.Nobody
	}
	return (seat + MostSeats/2) % MostSeats
}

// Hostile reports whether a piece is there, and a side may attack it.
func (t *Terms) Hostile(side game.Seat, to Piece) bool {
	return !to.Empty() && to.Side != side && to.Side != t.Partner(side)
}

// Field is a position: all that a file's [start] holds but the turn.
type Field struct {
	Terms
	Land
	Board  Plane[Piece]
	Tokens Plane[Seats] // whose mines or flags are on each square
	// Wins and Recruits count each seat's fights won and its recruits still to be called, in a game that has recruits.
	Wins, Recruits [MostSeats]int
}

// Pieces visits the squares of a side's pieces.
func (f *Field) Pieces(side game.Seat) iter.Seq[game.Square] {
	return func(yield func(game.Square) bool) {
		for row := range f.Rows {
			for col, piece := range f.Board[row][:f.Cols] {
				if piece.BelongsTo(side) && !yield(game.Square{Col: int8(col), Row: row}) {
					return
				}
			}
		}
	}
}

// HasKey reports whether a side has won enough fights to climb the tower.
func (f *Field) HasKey(side game.Seat) bool { return f.Wins[side] >= f.TowerKey }

// Census counts a side's pieces on the board.
func (f *Field) Census(side game.Seat) (army Army) {
	for at := range f.Pieces(side) {
		army[f.Board.At(at).Rank]++
	}
	return army
}

// TokensOf lists the squares of a side's mines or flags.
func (f *Field) TokensOf(side game.Seat) (squares []game.Square) {
	for at := range f.Squares() {
		if f.Tokens.At(at).Has(side) {
			squares = append(squares, at)
		}
	}
	return squares
}

// HomeBonus is what a piece gains on its own ground.
const HomeBonus = 2

// Strength is a soldier's, in a fight on a square.
func (l *Land) Strength(of Kind, at game.Square) int {
	if of.Power.Home() == l.Ground(at) {
		return int(of.Rank) + HomeBonus
	}
	return int(of.Rank)
}

// Magic is the only Bomb that these games have, and it leaves with its attacker.
var byRank = classic.Rules{SingleUseBombs: true}

// Fight decides an attack on a square.
func (l *Land) Fight(attacker, defender Kind, at game.Square) game.Outcome {
	switch {
	case attacker.Rank == Cannon:
		return game.BothFall
	case defender.Rank == Cannon:
		return game.AttackerWins
	case defender.Rank > Marshal || attacker.Rank == Spy && defender.Rank == Marshal:
		return byRank.Fight(classic.Rank(attacker.Rank), classic.Rank(defender.Rank))
	}
	switch lead := l.Strength(attacker, at) - l.Strength(defender, at); {
	case lead > 0:
		return game.AttackerWins
	case lead < 0:
		return game.DefenderWins
	}
	return game.BothFall
}
