package skirmish

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// Stop ends a game of two by Resign or Draw.
func (t *Table) Stop(how Verb) {
	if how == Resign {
		t.Now = t.Now.Ended(t.Now.Turn.Opponent(), classic.ReasonResigned)
	} else {
		t.Now = t.Now.Ended(game.Nobody, classic.ReasonAgreed)
	}
}

// EndTurn counts a turn of a game of two, and begins the other player's.
func (t *Table) EndTurn() {
	if t.Now.Turns++; !t.Now.Over() {
		t.BeginTurn(t.Now.Turn.Opponent())
	}
}

// BeginTurn hands the turn to one of two players, or ends the game as classic Stratego would.
func (t *Table) BeginTurn(player game.Seat) {
	other := player.Opponent()
	t.Now.Turn = player
	switch armed, otherArmed := t.armed(player), t.armed(other); {
	case !armed && !otherArmed:
		t.Now = t.Now.Ended(game.Nobody, classic.ReasonNoSoldiers)
	case !armed:
		t.Now = t.Now.Ended(other, classic.ReasonNoSoldiers)
	case !otherArmed:
		t.Now = t.Now.Ended(player, classic.ReasonNoSoldiers)
	case !Any(t.Moves()):
		winner := other
		if t.Now.Turn = other; !Any(t.Moves()) {
			winner = game.Nobody
		}
		t.Now = t.Now.Ended(winner, classic.ReasonNoMoves)
	case t.TooQuiet():
		t.Now = t.Now.Ended(game.Nobody, classic.ReasonQuietLimit)
	}
}

func (t *Table) armed(side game.Seat) bool {
	for at := range t.Pieces(side) {
		if t.Board.At(at).Rank.Mobile() {
			return true
		}
	}
	return false
}

// Camp lists the squares of so many of a side's rows in a game of two, from its back row and its own left.
// Those that hold no piece are left out.
func (l *Land) Camp(side game.Seat, rows int8) (squares []game.Square) {
	for at := range (game.Grid{Cols: l.Cols, Rows: rows}).Squares() {
		if side != 0 {
			at = l.Opposite(at)
		}
		if l.Holds(at) {
			squares = append(squares, at)
		}
	}
	return squares
}

// Opposite is the square that the player across the table sees in the same place.
func (l *Land) Opposite(at game.Square) game.Square {
	return game.Square{Col: l.Cols - 1 - at.Col, Row: l.Rows - 1 - at.Row}
}
