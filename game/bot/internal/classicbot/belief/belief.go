// Package belief owns what one seat of a classic game can make of the hidden
// pieces: people's habits in setups, hard facts such as a move, and soft ones
// such as an approach, all scaled to the ranks that remain.
package belief

import (
	"slices"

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

// placement is who stands where at some moment of the game.
type placement [classic.Size][classic.Size]*Piece

func (pl *placement) at(s game.Square) *Piece {
	if !classic.Grid().Contains(s) {
		return nil
	}
	return pl[s.Row][s.Col]
}

func (pl *placement) vacant(s game.Square) bool {
	return classic.Grid().Contains(s) && !classic.Lake(s) && pl[s.Row][s.Col] == nil
}

func (pl *placement) put(s game.Square, p *Piece) {
	if pl[s.Row][s.Col] = p; p != nil {
		p.At = s
	}
}

// beside returns the four neighbours of a square, nil where there is none.
func (pl *placement) beside(s game.Square) (pieces [4]*Piece) {
	for i, step := range game.Directions() {
		pieces[i] = pl.at(s.Plus(step))
	}
	return pieces
}

// history walks the events back from the present to find where every piece
// began, the fallen too, and then forward again to watch how each behaved.
type history struct {
	Picture
	rules     classic.Rules
	placement placement
	start     placement
	armies    [2][]*Piece // the fallen too
	puzzling  [2][]*Piece // those of unknown rank
	rescued   []*Piece    // latest first
}

func (h *history) newPiece(side game.Seat, rank classic.Rank, at game.Square) *Piece {
	piece := &Piece{Side: side, Rank: rank}
	for rank := classic.Spy; rank < classic.Unknown; rank++ {
		piece.conduct.likelihood[rank] = 1
	}
	h.placement.put(at, piece)
	h.armies[side] = append(h.armies[side], piece)
	if rank == classic.Unknown {
		h.puzzling[side] = append(h.puzzling[side], piece)
	}
	return piece
}

func (h *history) rewind(events []game.Event) {
	for _, event := range slices.Backward(events) {
		switch event := event.(type) {
		case classic.Moved:
			h.placement.put(event.From, h.placement.at(event.To))
			h.placement.put(event.To, nil)
		case classic.Fought:
			if event.Outcome == game.AttackerWins {
				h.placement.put(event.From, h.placement.at(event.To))
			} else {
				h.newPiece(event.By, event.Attacker, event.From)
			}
			if event.Outcome != game.DefenderWins {
				h.newPiece(event.By.Opponent(), event.Defender, event.To)
			}
		case classic.Rescued:
			h.rescued = append(h.rescued, h.placement.at(event.At))
			h.placement.put(event.At, nil)
		}
	}
	h.start = h.placement
	for _, piece := range slices.Concat(h.armies[:]...) {
		piece.origin = piece.At
	}
}

func (h *history) replay(event game.Event) {
	switch event := event.(type) {
	case classic.Moved:
		h.watch(event.By, event.Move)
		h.placement.put(event.To, h.placement.at(event.From))
		h.placement.put(event.From, nil)
		h.Quiet = append(h.Quiet, QuietMove{h.placement.at(event.To), event.Move, h.placement.beside(event.To)})
		h.watchGuards(event.By)
	case classic.Fought:
		h.watch(event.By, event.Move)
		h.fight(event)
	case classic.Rescued:
		piece := h.rescued[len(h.rescued)-1]
		h.rescued = h.rescued[:len(h.rescued)-1]
		piece.Seen = true
		h.placement.put(event.At, piece)
	}
}

func (h *history) fight(event classic.Fought) {
	attacker, defender := h.placement.at(event.From), h.placement.at(event.To)
	attacker.Seen, defender.Seen = true, defender.Seen || !event.Silent
	for rank := classic.Spy; event.Silent && rank < classic.Unknown; rank++ {
		if rank == classic.Flag || h.rules.Fight(event.Attacker, rank) != event.Outcome {
			defender.conduct.likelihood[rank] = 0
		}
	}
	h.placement.put(event.From, nil)
	switch event.Outcome {
	case game.AttackerWins:
		h.placement.put(event.To, attacker)
	case game.BothFall:
		h.placement.put(event.To, nil)
	}
	h.Quiet = h.Quiet[:0]
}
