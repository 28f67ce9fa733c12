package editor

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// muster compares the pieces on a board with the army of the house rules,
// which is one and the same for both sides. Its lists go by kind of piece.
type muster struct {
	army    []int
	onBoard [2][]int
	room    int // the most pieces that an army can have
	game    game.Kind
	noun    func(kind int) words.Noun
}

func (m muster) needs(kind int) int { return max(m.onBoard[0][kind], m.onBoard[1][kind]) }

// widened is the army with enough of each kind. To stay within its room it
// gives up the pieces that it has most to spare of.
func (m muster) widened() []int {
	army := make([]int, len(m.army))
	for kind := range army {
		army[kind] = max(m.army[kind], m.needs(kind))
	}
	for range sum(army) - m.room {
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

// warnings tells of the first kind for which the army was widened.
func (m muster) warnings() []sentence {
	for kind, count := range m.army {
		if m.needs(kind) > count {
			return []sentence{message("editor.army.widened", words.Count(m.needs(kind)), words.Thing("Piece", m.noun(kind)), words.Number("Usual", count))}
		}
	}
	return nil
}

// obstacle says what to take off when no one army can hold both sides' pieces.
func (m muster) obstacle() sentence {
	size := sum(m.widened())
	if size <= m.room {
		return nil
	}
	room, needs := words.Number("Room", m.room), words.Number("Needs", size)
	advice := message("editor.army.take_off_both", room, needs)
	for kind, count := range m.army {
		for _, side := range sides {
			if has := m.onBoard[side][kind]; has <= count && has > m.onBoard[side.Opponent()][kind] {
				advice = message("editor.army.take_off_one", room, needs, sideArg(m.game, side), words.Thing("Piece", m.noun(kind)))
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
