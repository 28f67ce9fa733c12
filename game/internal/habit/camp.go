package habit

import (
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
)

// Rows is how deep a camp is.
const Rows = 4

// Camp is one side's setup, back row first.
type Camp [Rows][classic.Size]classic.Rank

// Grid is a camp's shape. Its squares are those of Red's home.
func Grid() game.Grid { return game.Grid{Cols: classic.Size, Rows: Rows} }

// Spot is the square of a side's camp that a square of the board stands for.
func Spot(side game.Seat, at game.Square) game.Square {
	return game.Square{Col: at.Col, Row: int8(classic.Depth(side, at))}
}

// CampOf reads a side's four rows.
func CampOf(board *classic.Board, side game.Seat) (camp Camp) {
	for spot := range Grid().Squares() {
		if piece := board.At(Spot(side, spot)); piece.BelongsTo(side) {
			camp.Put(spot, piece.Rank)
		}
	}
	return camp
}

// At is classic.None outside the camp.
func (c *Camp) At(spot game.Square) classic.Rank {
	if !Grid().Contains(spot) {
		return classic.None
	}
	return c[spot.Row][spot.Col]
}

// Put replaces the rank on a square.
func (c *Camp) Put(spot game.Square, rank classic.Rank) { c[spot.Row][spot.Col] = rank }

// Pitch puts the camp on a side's four rows.
func (c *Camp) Pitch(board *classic.Board, side game.Seat) {
	for spot := range Grid().Squares() {
		var piece classic.Piece
		if rank := c.At(spot); rank != classic.None {
			piece = classic.Piece{Side: side, Rank: rank}
		}
		board.Put(Spot(side, spot), piece)
	}
}

// Mirrored swaps left and right.
func (c *Camp) Mirrored() Camp {
	mirror := *c
	for row := range mirror {
		slices.Reverse(mirror[row][:])
	}
	return mirror
}

// Army counts the camp's pieces.
func (c *Camp) Army() (army classic.Army) {
	for spot := range Grid().Squares() {
		if rank := c.At(spot); rank != classic.None {
			army[rank]++
		}
	}
	return army
}

// BoxedIn reports whether the camp has no first move.
func (c *Camp) BoxedIn() bool {
	var board classic.Board
	c.Pitch(&board, classic.Red)
	return board.BoxedIn(classic.Red)
}

// Swap exchanges what stands on two squares.
func (c *Camp) Swap(a, b game.Square) { c[a.Row][a.Col], c[b.Row][b.Col] = c.At(b), c.At(a) }

// Holding lists the squares that hold a rank.
func (c *Camp) Holding(rank classic.Rank) []game.Square {
	return slices.DeleteFunc(slices.Collect(Grid().Squares()), func(spot game.Square) bool { return c.At(spot) != rank })
}
