package record

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"dinotable/game"
	"dinotable/game/match"
)

// checkSeats checks, at the start of a game, all that the record holds for each seat.
func (r *Record) checkSeats(start *match.Match) error {
	err := cmp.Or(r.checkCount("seats", len(r.Seats)), r.checkCount("time_left", len(r.TimeLeft)), r.checkCount("guesses", len(r.Guesses)))
	if err != nil {
		return err
	}
	if slices.ContainsFunc(r.TimeLeft, func(seconds float64) bool { return seconds < 0 || math.IsNaN(seconds) }) {
		return r.errorIn("time_left", 0, "write each as a number of seconds, from 0 up")
	}
	for seat, guesses := range r.Guesses {
		if err := checkGuesses(start.View(game.Seat(seat)), guesses); err != nil {
			return r.errorIn("guesses", seat+1, err.Error())
		}
	}
	return nil
}

func (r *Record) checkCount(key string, count int) error {
	if seats := r.Setup.SeatNames(); count != 0 && count != len(seats) {
		return r.errorIn(key, 0, fmt.Sprintf("there are %d, but the game seats %s", count, strings.Join(seats, ", ")))
	}
	return nil
}

func checkGuesses(start game.View, guesses []game.Guess) error {
	guesser, ok := start.(game.Guesser)
	for i, guess := range guesses {
		if !ok {
			return fmt.Errorf("this game has no guesses, such as the one on %.20q", guess.Piece)
		}
		if err := guesser.CheckGuess(guess); err != nil {
			return err
		}
		if slices.ContainsFunc(guesses[:i], func(earlier game.Guess) bool { return earlier.Piece == guess.Piece }) {
			return fmt.Errorf("%s is guessed twice", guess.Piece)
		}
	}
	return nil
}
