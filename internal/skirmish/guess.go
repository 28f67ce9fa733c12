package skirmish

import (
	"fmt"
	"strconv"
	"strings"

	"dinotable/game"
)

// NameOf is what a guess calls a piece: where it began, such as "e7". A side's third recruit is named as in "g2+3".
func (l *Land) NameOf(piece Piece) string {
	if piece.Call == 0 {
		return l.Name(piece.Origin)
	}
	return fmt.Sprintf("%s+%d", l.Name(piece.Origin), piece.Call)
}

// Notation is how the game's files spell a piece.
func (v View) Notation() Notation { return v.Codes() }

// CheckGuess makes the view a game.Guesser.
func (v View) CheckGuess(guess game.Guess) error { return v.CheckGuessIn(v.Codes(), guess, nil) }

// CheckGuessIn checks a guess in a notation, and looks at no piece's rank. If recruitsAt is not nil, it tells where a side's recruits arrive.
func (v View) CheckGuessIn(n Notation, guess game.Guess, recruitsAt func(game.Seat) game.Square) error {
	word, count, recruited := strings.Cut(guess.Piece, "+")
	origin, err := v.ParseSpace(word)
	call, _ := strconv.ParseUint(count, 10, 8)
	if err != nil || v.NameOf(Piece{Origin: origin, Call: uint8(call)}) != guess.Piece {
		return fmt.Errorf("%.20q is not a piece: write the square that it started on", guess.Piece)
	}
	for side := range game.Seat(v.Seats) {
		began := !recruited && v.Board.At(origin).BelongsTo(side)
		if side != v.Seat && (began || recruited && recruitsAt != nil && recruitsAt(side) == origin) {
			_, err = n.Read(guess.Rank)
			return err
		}
	}
	return fmt.Errorf("no other player has a piece that started as %s", guess.Piece)
}
