package four

import (
	"dinotable/game"
	"dinotable/internal/skirmish"
)

// View is what one seat knows. Its tokens are the flags. A partner's pieces are as hidden as any.
type View struct {
	skirmish.View
	Rules Rules
}

func (s *state) View(seat game.Seat) game.View {
	view := View{View: s.ViewOf(seat, s.mayCarry), Rules: s.rules}
	if view.Choosing() {
		view.Deeds = append(view.Deeds, s.otherDeeds()...)
	}
	return view
}

// Out reports whether a seat has no pieces left.
func (v View) Out(seat game.Seat) bool { return !skirmish.Any(v.Pieces(seat)) }

// CheckGuess makes the view a game.Guesser.
func (v View) CheckGuess(guess game.Guess) error {
	return v.CheckGuessIn(v.Notation(), guess, Barracks)
}

// Handed is a bearer passing on all of its flags.
type Handed struct {
	By game.Seat
	game.Move
	Flags skirmish.Seats
}

// SeenBy tells everyone.
func (e Handed) SeenBy(game.Seat) game.Event { return e }

// Earned follows the fight that wins a player the tower's key, a recruit, or both.
type Earned struct {
	By           game.Seat
	Key, Recruit bool
}

// SeenBy tells everyone.
func (e Earned) SeenBy(game.Seat) game.Event { return e }

// Recruited is a fallen piece coming back, on its Origin.
type Recruited struct {
	Piece skirmish.Piece
}

// SeenBy tells everyone.
func (e Recruited) SeenBy(game.Seat) game.Event { return e }

// Skipped is the turn of a player who cannot act.
type Skipped struct {
	Seat game.Seat
}

// SeenBy tells everyone.
func (e Skipped) SeenBy(game.Seat) game.Event { return e }

// WentOut is a player who has no pieces left.
type WentOut struct {
	Seat     game.Seat
	Resigned bool
}

// SeenBy tells everyone.
func (e WentOut) SeenBy(game.Seat) game.Event { return e }
