package game

import (
	"fmt"
	"strings"
)

// Guess is a player's private note on what a hidden piece may be. It changes nothing in the game.
type Guess struct {
	Piece string // by a name that it keeps wherever it goes
	Rank  string
}

// Guesser is the View of a game in which players may note guesses.
type Guesser interface {
	// CheckGuess says, from the seat's view of the start, why a guess makes no sense.
	CheckGuess(Guess) error
}

// MarshalText writes the piece and then the rank, as in "e7 Bo".
func (g Guess) MarshalText() ([]byte, error) { return []byte(g.Piece + " " + g.Rank), nil }

// UnmarshalText reads what MarshalText writes.
func (g *Guess) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) != 2 {
		return fmt.Errorf(`%.40q is not a guess: write a piece and a rank, such as "e7 Bo"`, text)
	}
	*g = Guess{Piece: strings.ToLower(words[0]), Rank: words[1]}
	return nil
}
