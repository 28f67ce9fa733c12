package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// Piece is one piece, as the seat knows it.
type Piece struct {
	Side        game.Seat
	Rank        classic.Rank // classic.Unknown while it is hidden from the seat
	At          game.Square
	Seen, Moved bool
	Odds        Odds // the chance of each rank

	origin  game.Square
	conduct conduct
}

// shows is the rank that both sides know a piece to have.
func (p *Piece) shows() classic.Rank {
	if p.Seen {
		return p.Rank
	}
	return classic.Unknown
}

// seems also takes a hidden piece that chases an officer at its word.
func (p *Piece) seems() classic.Rank {
	if !p.Seen && p.conduct.chased >= classic.Lieutenant && p.conduct.chased < classic.Marshal {
		return p.conduct.chased + 1
	}
	return p.shows()
}

func (p *Piece) opposes(side game.Seat) bool { return p != nil && p.Side != side }

// puzzles reports whether the piece is one of a side's whose rank is still to be guessed.
func (p *Piece) puzzles(side game.Seat) bool {
	return p != nil && p.Side == side && !p.Seen && p.Rank == classic.Unknown
}
