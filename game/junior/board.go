package junior

import "dinotable/game"

// The board's size.
const (
	Cols = 4
	Rows = 9

	homeRows = 4
)

// Grid is the board's shape.
func Grid() game.Grid { return game.Grid{Cols: Cols, Rows: Rows} }

// BackRow is the row in front of a side's volcanos.
func BackRow(side game.Seat) int8 { return [2]int8{0, Rows - 1}[side] }

// FrontRow is the side's row nearest to the middle.
func FrontRow(side game.Seat) int8 { return [2]int8{homeRows - 1, Rows - homeRows}[side] }

// InHome reports whether a square lies in the side's four rows.
func InHome(side game.Seat, at game.Square) bool {
	return at.Distance(game.Square{Col: at.Col, Row: BackRow(side)}) < homeRows
}

// Home lists the squares of a side's four rows.
func Home(side game.Seat) []game.Square {
	squares := make([]game.Square, 0, Cols*homeRows)
	for at := range Grid().Squares() {
		if InHome(side, at) {
			squares = append(squares, at)
		}
	}
	return squares
}

// Board holds a piece, or none, on each square.
type Board [Rows][Cols]Piece

// At returns the piece on a square.
func (b *Board) At(s game.Square) Piece { return b[s.Row][s.Col] }

// Put replaces the piece on a square.
func (b *Board) Put(s game.Square, p Piece) { b[s.Row][s.Col] = p }

// Swap exchanges what stands on two squares.
func (b *Board) Swap(one, other game.Square) {
	b[one.Row][one.Col], b[other.Row][other.Col] = b.At(other), b.At(one)
}

// Approach says from where a piece can be reached: Quest's "exposed" rule.
type Approach string

// The approaches.
const (
	Adjacent Approach = "adjacent"
	Straight Approach = "straight"
)

// UnmarshalText reads "adjacent" or "straight".
func (a *Approach) UnmarshalText(text []byte) error {
	return game.ParseWord(a, text, Adjacent, Straight)
}

// Reaches reports whether one of the owner's home squares is in his front row,
// or borders a home square that is open.
func (a Approach) Reaches(owner game.Seat, at game.Square, open func(game.Square) bool) bool {
	if at.Row == FrontRow(owner) {
		return true
	}
	front := game.Square{Col: at.Col, Row: FrontRow(owner)}
	for next := range Grid().Neighbours(at) {
		inFront := next.Distance(front) < at.Distance(front)
		if open(next) && (inFront || a != Straight) {
			return true
		}
	}
	return false
}

// Sealed reports whether the side's rocks cut every way to its back row.
func (b *Board) Sealed(side game.Seat, approach Approach) bool {
	var cleared [Rows][Cols]bool
	open := func(s game.Square) bool { return cleared[s.Row][s.Col] }
	home := Home(side)
	for progress := true; progress; {
		progress = false
		for _, at := range home {
			if open(at) || b.At(at).Species == Rock || !approach.Reaches(side, at, open) {
				continue
			}
			if at.Row == BackRow(side) {
				return false
			}
			cleared[at.Row][at.Col], progress = true, true
		}
	}
	return true
}
