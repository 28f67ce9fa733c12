package faceoff

import (
	"dinotable/app/internal/formation"
	"dinotable/game"
)

// Home lists a side's squares in the order of a formation's cells. The second
// side sits across the table, so its formation is turned half round.
func Home(board game.Grid, side game.Seat) []game.Square {
	squares := make([]game.Square, formation.Rows*board.Cols)
	for cell := range squares {
		at := formation.SquareOf(cell, len(squares))
		if side != 0 {
			at = game.Square{Col: board.Cols - 1 - at.Col, Row: board.Rows - 1 - at.Row}
		}
		squares[cell] = at
	}
	return squares
}
