package faceoff

import (
	"dinotable/app/internal/draft"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Muster compares the pieces on a board with the army of the house rules,
// which is one and the same for both sides. Its lists go by kind of piece.
type Muster struct {
	Army    []int
	OnBoard [2][]int
	Limit   int // the most pieces that an army can have
	Sides   seating.Sides
	Noun    func(kind int) words.Noun
}

func (m Muster) needs(kind int) int { return max(m.OnBoard[0][kind], m.OnBoard[1][kind]) }

// Widened is the army with enough of each kind. To stay within its limit it
// gives up the pieces that it has most to spare of.
func (m Muster) Widened() []int {
	army := make([]int, len(m.Army))
	for kind := range army {
		army[kind] = max(m.Army[kind], m.needs(kind))
	}
	for range sum(army) - m.Limit {
		spare := func(kind int) int { return army[kind] - m.needs(kind) }
		most := 0
		for kind := range army {
			if spare(kind) > spare(most) {
				most = kind
			}
		}
		if spare(most) > 0 {
			army[most]--
		}
	}
	return army
}

// Warnings tells of the first kind for which the army was widened, and of a game that ends before its first move.
func (m Muster) Warnings(opening game.Status) (warnings []draft.Sentence) {
	for kind, count := range m.Army {
		if m.needs(kind) > count {
			warnings = append(warnings, draft.Say("editor.army.widened", words.Count(m.needs(kind)), words.Thing("Piece", m.Noun(kind)), words.Number("Usual", count)))
			break
		}
	}
	switch {
	case !opening.Over():
		return warnings
	case opening.Winner == game.Nobody:
		return append(warnings, draft.Say("editor.verdict.both_stuck"))
	}
	return append(warnings, draft.Say("editor.verdict.stuck", words.Thing("Side", m.Sides.Side(opening.Winner.Opponent()))))
}

// Obstacle says what to take off when no one army can hold both sides' pieces.
func (m Muster) Obstacle() draft.Sentence {
	size := sum(m.Widened())
	if size <= m.Limit {
		return nil
	}
	limit, needs := words.Number("Room", m.Limit), words.Number("Needs", size)
	advice := draft.Say("editor.army.take_off_both", limit, needs)
	for kind, count := range m.Army {
		for side := range game.Seat(len(m.OnBoard)) {
			if has := m.OnBoard[side][kind]; has <= count && has > m.OnBoard[side.Opponent()][kind] {
				advice = draft.Say("editor.army.take_off_one", limit, needs, words.Thing("Side", m.Sides.Side(side)), words.Thing("Piece", m.Noun(kind)))
			}
		}
	}
	return advice
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

// ReadBoard puts down the pieces that a diagram spells; no diagram leaves the board as
// it is. Begin cannot be the reader: it refuses some boards that are worth editing.
func ReadBoard[P any](grid game.Grid, diagram game.Diagram, pieces map[string]P, put func(game.Square, P)) {
	_ = grid.Read(diagram, func(at game.Square, cell string) error {
		put(at, pieces[cell])
		return nil
	})
}
