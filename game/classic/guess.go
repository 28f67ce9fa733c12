package classic

import (
	"fmt"
	"strings"

	"dinotable/game"
)

// rescueSign keeps a rescued piece apart from one that started on the square where it landed.
const rescueSign = "+"

// Name is what a guess calls the piece: the square that it started on, such as "e7". The first
// piece that a side rescues is named after its landing, as "e7+", and the second as "e7++".
func (p Piece) Name() string { return p.Origin.String() + strings.Repeat(rescueSign, int(p.rescue)) }

// CheckGuess makes the view a game.Guesser. It looks at no piece's rank.
func (v View) CheckGuess(guess game.Guess) error {
	square := strings.TrimRight(guess.Piece, rescueSign)
	origin, err := Grid().ParseSquare(square)
	switch rescue := len(guess.Piece) - len(square); {
	case err != nil || origin.String() != square || rescue > rescuesEach:
		return fmt.Errorf("%.20q is not a piece: write the square that it started on", guess.Piece)
	case rescue == 0 && !v.Board.At(origin).BelongsTo(v.Seat.Opponent()):
		return fmt.Errorf("no piece of %s's started on %v", ColourOf(v.Seat.Opponent()), origin)
	}
	_, err = parseRank(guess.Rank)
	return err
}
