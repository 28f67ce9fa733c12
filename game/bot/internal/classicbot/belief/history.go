package belief

import (
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
)

// table is who stands where at some moment of the game.
type table [classic.Size][classic.Size]*Piece

func (t *table) at(s game.Square) *Piece {
	if !classic.Grid().Contains(s) {
		return nil
	}
	return t[s.Row][s.Col]
}

func (t *table) vacant(s game.Square) bool {
	return classic.Grid().Contains(s) && !classic.Lake(s) && t[s.Row][s.Col] == nil
}

func (t *table) put(s game.Square, p *Piece) {
	if t[s.Row][s.Col] = p; p != nil {
		p.At = s
	}
}

// beside returns the four neighbours of a square, nil where there is none.
func (t *table) beside(s game.Square) (pieces [4]*Piece) {
	for i, step := range game.Directions() {
		pieces[i] = t.at(s.Plus(step))
	}
	return pieces
}

// history walks the events back from the present to find where every piece
// began, the fallen too, and then forward again to watch how each behaved.
type history struct {
	*Picture
	table    table
	start    table
	armies   [2][]*Piece // the fallen too
	puzzling [2][]*Piece // those of unknown rank
	rescued  []*Piece    // latest first
}

func (h *history) newPiece(side game.Seat, rank classic.Rank, at game.Square) *Piece {
	piece := &Piece{Side: side, Rank: rank, conduct: newConduct()}
	h.table.put(at, piece)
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
			h.table.put(event.From, h.table.at(event.To))
			h.table.put(event.To, nil)
		case classic.Fought:
			if event.Outcome == game.AttackerWins {
				h.table.put(event.From, h.table.at(event.To))
			} else {
				h.newPiece(event.By, event.Attacker, event.From)
			}
			if event.Outcome != game.DefenderWins {
				h.newPiece(event.By.Opponent(), event.Defender, event.To)
			}
		case classic.Rescued:
			h.rescued = append(h.rescued, h.table.at(event.At))
			h.table.put(event.At, nil)
		}
	}
	h.start = h.table
	for _, piece := range slices.Concat(h.armies[:]...) {
		piece.origin = piece.At
	}
}

func (h *history) replay(event game.Event) {
	switch event := event.(type) {
	case classic.Moved:
		h.watch(event.By, event.Move)
		h.Quiet = append(h.Quiet, Step{Piece: h.table.at(event.From), Move: event.Move})
		h.table.put(event.To, h.table.at(event.From))
		h.table.put(event.From, nil)
		h.Quiet[len(h.Quiet)-1].Beside = h.table.beside(event.To)
		h.watchGuards(event.By)
	case classic.Fought:
		h.watch(event.By, event.Move)
		h.fight(event)
	case classic.Rescued:
		piece := h.rescued[len(h.rescued)-1]
		h.rescued = h.rescued[:len(h.rescued)-1]
		piece.Seen = true
		h.table.put(event.At, piece)
	}
}

func (h *history) fight(event classic.Fought) {
	attacker, defender := h.table.at(event.From), h.table.at(event.To)
	attacker.Seen, defender.Seen = true, defender.Seen || !event.Silent
	for rank := classic.Spy; event.Silent && rank < classic.Unknown; rank++ {
		if rank == classic.Flag || h.rules.Fight(event.Attacker, rank) != event.Outcome {
			defender.conduct.likelihood[rank] = 0
		}
	}
	h.table.put(event.From, nil)
	switch event.Outcome {
	case game.AttackerWins:
		h.table.put(event.To, attacker)
	case game.BothFall:
		h.table.put(event.To, nil)
	case game.DefenderWins:
	}
	h.Quiet = h.Quiet[:0]
}
