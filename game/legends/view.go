package legends

import (
	"dinotable/game"
	"dinotable/internal/skirmish"
)

// View is what one seat knows.
type View struct {
	skirmish.View
	Rules   Rules
	Again   bool // the player on turn may attack once more with the Striker, or pass
	Striker game.Square
}

func (s *state) View(seat game.Seat) game.View {
	view := View{Rules: s.rules, Again: s.again, Striker: s.striker}
	if s.again {
		if view.View = s.ViewOf(seat, s.strikesAgain); view.Choosing() {
			view.Deeds = append(view.Deeds, skirmish.Deed{Verb: skirmish.Pass})
		}
		return view
	}
	if view.View = s.ViewOf(seat, nil); !view.Choosing() {
		return view
	}
	for from := range s.Pieces(seat) {
		if s.Board.At(from).Power != skirmish.Vision {
			continue
		}
		for to := range s.Pieces(seat.Opponent()) {
			if move := (game.Move{From: from, To: to}); InSight(move) {
				view.Deeds = append(view.Deeds, skirmish.Deed{Verb: skirmish.See, Move: move})
			}
		}
	}
	return view
}

// Notation spells a piece by its strength.
func (v View) Notation() skirmish.Notation { return notation(&v.Terms) }

// CheckGuess makes the view a game.Guesser.
func (v View) CheckGuess(guess game.Guess) error { return v.CheckGuessIn(v.Notation(), guess, nil) }

// Saw is Vision being used.
type Saw struct {
	game.Move
	Seer skirmish.Piece
	Kind skirmish.Kind // of the piece that was seen
}

// SeenBy shows everyone the seer. Only its owner is told where it looked, and what it saw.
func (e Saw) SeenBy(viewer game.Seat) game.Event {
	if e.Seer = e.Seer.KnownTo(viewer); !viewer.Sees(e.Seer.Side) {
		e.To, e.Kind = e.From, skirmish.Kind{Rank: skirmish.Unknown}
	}
	return e
}
