// Package belief owns what one seat of a classic game can make of the hidden
// pieces: people's habits in setups, hard facts such as a move, and soft ones
// such as an approach, all scaled to the ranks that remain.
package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// Odds holds a number for each rank.
type Odds [classic.Unknown]float32

// QuietMove is a move without a fight.
type QuietMove struct {
	Piece *Piece
	game.Move
	Beside [4]*Piece // its neighbours afterwards, nil where there was none
}

// Picture is a seat's reading of the game.
type Picture struct {
	Pieces []*Piece    // those on the board
	Quiet  []QuietMove // the moves since the last fight
}

// Read forms a picture from a view and the events that led to it. With no
// events it goes by the view alone, as it does if goOn, asked before each, says no.
func Read(view *classic.View, events []game.Event, goOn func() bool) *Picture {
	h := history{rules: view.Rules}
	for at := range classic.Grid().Squares() {
		if piece := view.Board.At(at); !piece.Empty() {
			h.Pieces = append(h.Pieces, h.newPiece(piece.Side, piece.Rank, at))
		}
	}
	h.rewind(events)
	for _, event := range events {
		if !goOn() {
			return Read(view, nil, goOn)
		}
		h.replay(event)
	}
	for _, piece := range h.Pieces {
		shown := view.Board.At(piece.At)
		piece.Seen, piece.Moved, piece.origin = shown.Seen, shown.Moved, shown.Origin
	}
	for _, side := range []game.Seat{classic.Red, classic.Blue} {
		h.weigh(side, view.Lost[side])
	}
	return new(h.Picture)
}

// HiddenOdds returns the odds of each piece whose rank the seat does not know.
func (p *Picture) HiddenOdds() map[game.Square]Odds {
	odds := map[game.Square]Odds{}
	for _, piece := range p.Pieces {
		if piece.Rank == classic.Unknown {
			odds[piece.At] = piece.Odds
		}
	}
	return odds
}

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
