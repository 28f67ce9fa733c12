package host

import (
	"errors"
	"slices"

	"dinotable/game"
)

// ErrNoGuesses turns a guess away from a game that has none, or from a viewer that is no seat.
var ErrNoGuesses = errors.New("there is nothing to guess here")

// guesses is a copy of the listener's own. Not even the referee is told another's.
func (l Listener) guesses() []game.Guess {
	if !l.keepsGuesses() || len(l.host.file.Guesses) == 0 {
		return nil
	}
	return slices.Clone(l.host.file.Guesses[l.viewer])
}

func (l Listener) keepsGuesses() bool { return l.viewer >= 0 && l.host.config.Game != nil }

// Guess keeps a guess for the listener's seat, in place of any other on that piece; one with no
// rank only rubs that out. It is no action: the stamp stays, and no other listener hears of it.
func (l Listener) Guess(guess game.Guess) error {
	h := l.host
	guesser, ok := h.match.ViewAt(0, l.viewer).(game.Guesser)
	if !ok || !l.keepsGuesses() {
		return ErrNoGuesses
	}
	own := slices.DeleteFunc(l.guesses(), func(old game.Guess) bool { return old.Piece == guess.Piece })
	if guess.Rank != "" {
		if err := guesser.CheckGuess(guess); err != nil {
			return err
		}
		own = append(own, guess)
	}
	all := make([][]game.Guess, len(h.seats()))
	copy(all, h.file.Guesses)
	if all[l.viewer] = own; len(slices.Concat(all...)) == 0 {
		all = nil // so that the save goes back to the earlier format
	}
	h.file.Guesses = all
	h.Saving.Now()
	h.tell(Guessed, func(viewer game.Seat) bool { return viewer == l.viewer })
	return nil
}
