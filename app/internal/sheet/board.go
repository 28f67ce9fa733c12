package sheet

import (
	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// board is the squares of any of three games, as a viewer knows them.
type board struct {
	words  words.Language
	kind   game.Kind
	grid   game.Grid
	pieces map[game.Square]standing
	eggs   [2]junior.Eggs // none in classic
}

// standing is a piece on the board.
type standing struct {
	unit
	side  game.Seat
	moved bool
}

func (s standing) look() widgets.Piece { return s.looks[s.side] }

func juniorBoard(w words.Language, kind game.Kind, table junior.Table) board {
	b := board{w, kind, junior.Grid(), map[game.Square]standing{}, table.Eggs}
	for at := range b.grid.Squares() {
		if piece := table.Board.At(at); !piece.Empty() {
			b.pieces[at] = standing{dinosaur(piece.Species), piece.Side, piece.Moved}
		}
	}
	return b
}

// squaresOf lists where a side's pieces stand, row by row.
func (b board) squaresOf(side game.Seat) (squares []game.Square) {
	for at := range b.grid.Squares() {
		if piece, found := b.pieces[at]; found && piece.side == side {
			squares = append(squares, at)
		}
	}
	return squares
}

// about words a message on the piece that stands on a square, as far as it is known.
func (b board) about(at game.Square, key words.Key) string {
	piece := b.pieces[at]
	return b.words.Say(key, sideArg("Side", b.kind, piece.side), words.Thing("Piece", piece.noun), words.Text("Square", at.String()))
}

func (b board) count() question {
	first, second := sideArg("First", b.kind, 0), sideArg("Second", b.kind, 1)
	return question{
		ask:     b.words.Say("sheet.board.count", first, second),
		picture: pictures(widgets.Piece{Team: look.Team(b.kind, 0)}, widgets.Piece{Team: look.Team(b.kind, 1)}),
		answer: b.words.Say("sheet.board.counted", first, second,
			words.Number("FirstHas", len(b.squaresOf(0))), words.Number("SecondHas", len(b.squaresOf(1)))),
	}
}
