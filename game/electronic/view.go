package electronic

import (
	"dinotable/game"
	"dinotable/internal/skirmish"
)

// Band is a probe's answer.
type Band uint8

// The bands.
const (
	Unasked Band = iota
	Low
	Middle
	High
)

func (b Band) String() string { return [...]string{"unasked", "low", "middle", "high"}[b] }

// BandOf is what a probe says of a rank.
func BandOf(rank skirmish.Rank) Band {
	switch {
	case rank < skirmish.Lieutenant || rank == skirmish.Flag:
		return Low
	case rank < skirmish.Colonel:
		return Middle
	}
	return High
}

// View is what one seat knows. Its tokens are the seat's own mines, and those that have gone off.
type View struct {
	skirmish.View
	Rules  Rules
	Sprung skirmish.Plane[bool] // the mines that have gone off
	Bands  skirmish.Plane[Band] // by the square on which each piece began
}

func (s *state) View(seat game.Seat) game.View {
	view := View{View: s.ViewOf(seat, nil), Rules: s.rules, Sprung: s.sprung, Bands: s.bands}
	for at := range s.Squares() {
		for owner := range s.Tokens.At(at).All() {
			if !seat.Sees(owner) && !s.sprung.At(at) {
				view.Tokens.Put(at, 0)
			}
		}
	}
	if !view.Choosing() || !s.rules.Probes {
		return view
	}
	for from := range s.Pieces(seat) {
		for to := range s.Steps(from) {
			if s.Board.At(from).Rank.Mobile() && s.Hostile(seat, s.Board.At(to)) {
				view.Deeds = append(view.Deeds, skirmish.Deed{Verb: skirmish.Probe, Move: game.Move{From: from, To: to}})
			}
		}
	}
	return view
}

// Probed is a question about a neighbour, and its answer.
type Probed struct {
	By game.Seat
	game.Move
	Band Band
}

// SeenBy tells everyone.
func (e Probed) SeenBy(game.Seat) game.Event { return e }

// Tripped is a piece entering an enemy's mine. It follows the move or the fight that brought it there.
type Tripped struct {
	At      game.Square
	Piece   skirmish.Piece
	Defused bool // the piece is a Miner, and the mine is gone; else the piece is
}

// SeenBy tells everyone, but not what a hidden piece was.
func (e Tripped) SeenBy(viewer game.Seat) game.Event {
	e.Piece = e.Piece.KnownTo(viewer)
	return e
}
