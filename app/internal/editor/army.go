package editor

import "fmt"

// muster compares the pieces on a board with the army of the house rules,
// which is one and the same for both sides. Its lists go by kind of piece.
type muster struct {
	army    []int
	onBoard [2][]int
	room    int // the most pieces that an army can have
	sides   []string
	name    func(kind int) string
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
func (m muster) warnings() []string {
	for kind, count := range m.army {
		if m.needs(kind) > count {
			return []string{fmt.Sprintf("The house rules now give each army %d × %s, not %d.", m.needs(kind), m.name(kind), count)}
		}
	}
	return nil
}

// obstacle says what to take off when no one army can hold both sides' pieces.
func (m muster) obstacle() string {
	size := sum(m.widened())
	if size <= m.room {
		return ""
	}
	advice := "Try taking the same piece off both sides."
	for kind, count := range m.army {
		for side, name := range m.sides {
			if has := m.onBoard[side][kind]; has <= count && has > m.onBoard[1-side][kind] {
				advice = fmt.Sprintf("Try taking off one %s %s.", name, m.name(kind))
			}
		}
	}
	return fmt.Sprintf("Both sides draw on the same army of %d pieces, and this needs %d. %s", m.room, size, advice)
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}
