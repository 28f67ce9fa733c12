package search

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
)

const (
	deepest = 40
	// patience discounts each later ply, so that nothing is put off for ever.
	patience = 0.985
	hair     = 0.05 // gains closer than this are equal
	infinity = 4 * victory
	// lateMoves is how many steps are searched in full before the rest get less depth.
	lateMoves = 3
)

// The share of a gain that is lost with each quiet move before it.
const (
	ownDoubt   = 0.08
	enemyDoubt = 0.14 // he sees less than the search lets him
	passDoubt  = 0.2  // he may yet move the piece that he is expected to leave
)

// searcher looks for fights. A position is worth what its side can still gain
// from it, so a quiet one is worth 0, and either side may pass to stand for a
// move elsewhere.
type searcher struct {
	position
	limit   *limit // nil for a glance
	nodes   int
	stopped bool
	memo    memo             // so is this
	history [2][256][4]int32 // how well a step from a square has done
	plies   [deepest + 1]ply

	foresight foresight
}

// ply is one level's room to work in.
type ply struct {
	list       core.List
	order      [len(core.List{})]int32
	move, toll change
	last       core.Move // the move being searched
}

// after is what a move is worth: its own gain, less what the other side then gets.
func (s *searcher) after(gain score, side game.Seat, depth, level int, alpha, beta score) score {
	return gain - patience*s.search(1-side, depth, level+1, (gain-beta)/patience, (gain-alpha)/patience)
}

// afterStep is what a quiet move is worth. A gain that must first be walked to
// may never come, so each step toward it lessens it.
func (s *searcher) afterStep(side game.Seat, depth, level int, alpha, beta score) score {
	trust := float32(1 - ownDoubt)
	if side == s.enemy {
		trust = 1 - enemyDoubt
	}
	value := s.after(0, side, depth, level, max(alpha, alpha/trust), max(beta, beta/trust))
	return min(value, value*trust)
}

func (s *searcher) search(side game.Seat, depth, level int, alpha, beta score) score {
	if s.nodes++; s.nodes%checkEvery == 0 && s.limit != nil && s.limit.spent(checkEvery, 1) {
		s.stopped = true
	}
	if s.stopped || level == deepest {
		return 0
	}
	if side == s.seat {
		return s.choose(side, depth, level, alpha, beta)
	}
	layout, aim, undo := s.Layout, s.aim, &s.plies[level].toll
	if level > 1 {
		s.aim *= s.focus
	}
	toll := s.toll(undo)
	best := toll + s.choose(side, depth, level, alpha-toll, beta-toll)
	s.aim = aim
	if toll > 0 {
		s.Layout = layout
		s.restore(undo)
	}
	return best
}

func (s *searcher) choose(side game.Seat, depth, level int, alpha, beta score) score {
	if depth <= 0 {
		best, _ := s.attacks(side, depth, level, 0, alpha, beta)
		return best
	}
	key := s.Hash() + uint64(side)
	known := s.memo.find(key)
	if known.settles(depth, alpha, beta) {
		return known.value
	}
	best, choice := s.attacks(side, depth, level, -infinity, alpha, beta)
	if best < beta-hair {
		calm := s.pass(side, depth, level, max(alpha, best), beta)
		if best = max(best, calm); best < beta-hair {
			if value, move := s.steps(side, depth, level, known.move, calm < -hair, max(alpha, best), beta); value > best {
				best, choice = value, move
			}
		}
	}
	if !s.stopped {
		s.memo.keep(key, depth, best, choice, alpha, beta)
	}
	return best
}

func (s *searcher) pass(side game.Seat, depth, level int, alpha, beta score) score {
	if s.plies[level-1].last == (core.Move{}) {
		depth = 0
	}
	layout := s.Layout
	s.Rest(side)
	s.plies[level].last = core.Move{}
	trust := float32(1)
	if side == s.enemy {
		trust = 1 - passDoubt
	}
	value := s.after(0, side, depth-2, level, min(alpha, alpha/trust), min(beta, beta/trust))
	s.Layout = layout
	return max(value, value*trust)
}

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
	if m == nil {
		return entry{}
	}
	if found := m.slot(key); found.key == uint32(key>>32) {
		return *found
	}
	return entry{}
}

func (m memo) keep(key uint64, depth int, value score, move core.Move, alpha, beta score) {
	if m != nil {
		*m.slot(key) = entry{uint32(key >> 32), value, move, int8(depth), value > alpha+hair, value < beta-hair}
	}
}

func (e entry) settles(depth int, alpha, beta score) bool {
	return int(e.depth) >= depth && (e.floor || e.ceiling) && (e.floor || e.value <= alpha+hair) && (e.ceiling || e.value >= beta-hair)
}
