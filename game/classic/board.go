package classic

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"dinotable/game"
)

// The two sides.
const (
	Red game.Seat = iota
	Blue
)

// Size is the number of squares along each edge of the board.
const Size = 10

const (
	homeRows    = 4
	homeSquares = Size * homeRows
)

// Grid is the board's shape.
func Grid() game.Grid { return game.Grid{Cols: Size, Rows: Size} }

// Lake reports whether a square is water.
func Lake(s game.Square) bool {
	return (s.Row == 4 || s.Row == 5) && (s.Col == 2 || s.Col == 3 || s.Col == 6 || s.Col == 7)
}

// Depth counts the rows between a square and the side's own back row.
func Depth(side game.Seat, s game.Square) int {
	if side == Red {
		return int(s.Row)
	}
	return Size - 1 - int(s.Row)
}

// Home lists the squares of a side's four rows, back row first.
func Home(side game.Seat) []game.Square {
	squares := make([]game.Square, homeSquares)
	for i := range squares {
		squares[i] = game.Square{Col: int8(i % Size), Row: int8(i / Size)}
		squares[i].Row = int8(Depth(side, squares[i]))
	}
	return squares
}

// Piece is what stands on a square.
type Piece struct {
	Side  game.Seat
	Rank  Rank
	Seen  bool // a fight, a Scout's run or a rescue has shown its rank
	Moved bool
	// Origin is the square that it started on, which tells pieces apart as any onlooker can.
	Origin game.Square

	rescuer bool
	rescue  uint8 // which of its side's rescues brought it back, from 1
}

// Empty reports whether there is no piece.
func (p Piece) Empty() bool { return p.Rank == None }

// BelongsTo reports whether there is a piece, and it is this side's.
func (p Piece) BelongsTo(side game.Seat) bool { return !p.Empty() && p.Side == side }

func (p Piece) seenBy(viewer game.Seat) Piece {
	if p.Empty() {
		return Piece{}
	}
	told := Piece{Side: p.Side, Rank: Unknown, Seen: p.Seen, Moved: p.Moved, Origin: p.Origin, rescue: p.rescue}
	if p.Seen || viewer.Sees(p.Side) {
		told.Rank = p.Rank
	}
	return told
}

// Board holds a piece, or none, on each square.
type Board [Size][Size]Piece

// At returns the piece on a square.
func (b *Board) At(s game.Square) Piece { return b[s.Row][s.Col] }

// Put replaces the piece on a square.
func (b *Board) Put(s game.Square, p Piece) { b[s.Row][s.Col] = p }

// Swap exchanges what stands on two squares.
func (b *Board) Swap(one, other game.Square) {
	b[one.Row][one.Col], b[other.Row][other.Col] = b.At(other), b.At(one)
}

// Lines visits each square in a straight line from a piece, up to reach steps
// away, that is empty or holds the first enemy in that line.
func (b *Board) Lines(from game.Square, reach int) iter.Seq[game.Square] {
	return func(yield func(game.Square) bool) {
		side := b.At(from).Side
		for _, step := range game.Directions() {
			for to := from.Plus(step); from.Distance(to) <= reach; to = to.Plus(step) {
				if !Grid().Contains(to) || Lake(to) || b.At(to).BelongsTo(side) {
					break
				}
				if !yield(to) {
					return
				}
				if !b.At(to).Empty() {
					break
				}
			}
		}
	}
}

// BoxedIn reports whether none of the side's soldiers has a square to go to.
func (b *Board) BoxedIn(side game.Seat) bool {
	for from := range b.soldiers(side) {
		if some(b.Lines(from, 1)) {
			return false
		}
	}
	return true
}

func (b *Board) soldiers(side game.Seat) iter.Seq[game.Square] {
	return func(yield func(game.Square) bool) {
		for at := range Grid().Squares() {
			if piece := b.At(at); piece.Side == side && piece.Rank.Soldier() && !yield(at) {
				return
			}
		}
	}
}

func some[T any](items iter.Seq[T]) bool {
	for range items {
		return true
	}
	return false
}

// Diagram writes the board as a file holds it.
func (b *Board) Diagram() game.Diagram {
	return Grid().Draw(3, func(at game.Square) string {
		switch piece := b.At(at); {
		case Lake(at):
			return "~"
		case piece.Empty():
			return "."
		default:
			return "rb"[piece.Side:piece.Side+1] + piece.Rank.Code()
		}
	})
}

func parseCell(at game.Square, cell string) (Piece, error) {
	side := strings.IndexAny("rb", strings.ToLower(cell[:1]))
	switch {
	case cell == "." || (cell == "~" && Lake(at)):
		return Piece{}, nil
	case cell == "~":
		return Piece{}, errors.New("the lakes are c5 to d6 and g5 to h6")
	case Lake(at):
		return Piece{}, errors.New("no piece can stand in a lake")
	case side < 0:
		return Piece{}, fmt.Errorf("%.20q is not a piece: write r or b and then a code such as Ma, or . for an empty square", cell)
	}
	rank, err := parseRank(cell[1:])
	return Piece{Side: game.Seat(side), Rank: rank}, err
}
