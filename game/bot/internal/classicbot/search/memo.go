package search

import "dinotable/game/bot/internal/classicbot/core"

// memo remembers positions that have been searched. Its length is a power of two.
type memo []entry

type entry struct {
	key            uint32
	value          score
	move           core.Move
	depth          int8
	floor, ceiling bool // the value is at least this, or at most
}

func (m memo) slot(key uint64) *entry { return &m[key&uint64(len(m)-1)] }

func (m memo) find(key uint64) entry {
	if found := m.slot(key); found.key == uint32(key>>32) {
		return *found
	}
	return entry{}
}

func (m memo) keep(key uint64, depth int, value score, move core.Move, alpha, beta score) {
	*m.slot(key) = entry{uint32(key >> 32), value, move, int8(depth), value > alpha+hair, value < beta-hair}
}

func (e entry) settles(depth int, alpha, beta score) bool {
	return int(e.depth) >= depth && (e.floor || e.ceiling) && (e.floor || e.value <= alpha+hair) && (e.ceiling || e.value >= beta-hair)
}
