package search

import (
	"dinotable/game"
	"dinotable/game/bot/internal/core"
	"dinotable/game/classic"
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

// searcher looks for fights. A position is worth what its side can still gain
// from it, so a quiet one is worth 0, and either side may pass to stand for a
// move elsewhere.
type searcher struct {
	position
	limit   *limit
	nodes   int
	stopped bool
	table   table
	history [2][256][4]int32 // how well a step from a square has done
	plies   [deepest + 1]ply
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
	trust := float32(0.92)
	if side == s.enemy { // he sees less than the search lets him
		trust = 0.86
	}
	value := s.after(0, side, depth, level, max(alpha, alpha/trust), max(beta, beta/trust))
	return min(value, value*trust)
}

func (s *searcher) search(side game.Seat, depth, level int, alpha, beta score) score {
	if s.nodes++; s.nodes%checkEvery == 0 && s.limit.reached(checkEvery) {
		s.stopped = true
	}
	if s.stopped || level == deepest {
		return 0
	}
	if side == s.seat {
		return s.choose(side, depth, level, alpha, beta)
	}
	layout, undo := s.Layout, &s.plies[level].toll
	toll := s.toll(undo)
	best := toll + s.choose(side, depth, level, alpha-toll, beta-toll)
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
	known := s.table.find(key)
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
		s.table.keep(key, depth, best, choice, alpha, beta)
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
	if side == s.enemy { // he may yet move the piece that he is expected to leave
		trust = 0.8
	}
	value := s.after(0, side, depth-2, level, min(alpha, alpha/trust), min(beta, beta/trust))
	s.Layout = layout
	return max(value, value*trust)
}

// attacks tries the fights that may pay. Those of a hidden enemy are tolls.
func (s *searcher) attacks(side game.Seat, depth, level int, best, alpha, beta score) (_ score, choice core.Move) {
	const lastFight = -5
	if best >= beta-hair || depth < lastFight {
		return best, choice
	}
	ply := &s.plies[level]
	moves, n := s.Moves(side, core.Land, s.Pieces[1-side&1], &ply.list), 0
	for _, move := range moves {
		if gain := s.promise(side, move); gain > 0 || (depth > 1 && gain > -victory && !move.Run() && s.active.Has(move.To) && s.plies[level-1].last.To == move.To) {
			moves[n], ply.order[n] = move, int32(gain)
			n++
		}
	}
	for i := range n {
		move := ply.next(i, n)
		ply.last = move
		ends := s.pieces[s.At(move.To)].may == 1<<classic.Flag
		var value score
		if side == s.seat {
			value = s.attack(move, &ply.move)
		} else {
			var outcome game.Outcome
			value, outcome = s.raid(move)
			s.fight(move, outcome, s.At(move.From), s.pieces[s.At(move.From)].may, &ply.move)
		}
		if !ends {
			value = s.after(value, side, depth-1, level, max(alpha, best), beta)
		}
		s.unmake(&ply.move)
		if value > best {
			if best, choice = value, move; best >= beta-hair {
				break
			}
		}
	}
	return best, choice
}

// promise is a first look at an attack, and is -victory if it is not to be tried.
func (s *searcher) promise(side game.Seat, move core.Move) score {
	if side == s.seat {
		if move.Run() && !s.pieces[s.At(move.To)].may.single() { // a Scout's probe can wait for the root
			return -victory
		}
		var ends branches
		s.foresee(move.From, move.To, &ends)
		if ends[game.DefenderWins].odds > 0.99 {
			return -victory
		}
		return ends.expected() - ends[game.AttackerWins].sequel/2
	}
	if !s.pieces[s.At(move.From)].may.single() {
		return -victory
	}
	gain, outcome := s.raid(move)
	if outcome == game.DefenderWins && gain <= 0 {
		return -victory
	}
	return gain
}

// steps tries the quiet moves that come near enough to an enemy to matter in
// the plies that are left, and under threat those of every piece nearby.
func (s *searcher) steps(side game.Seat, depth, level int, first core.Move, threatened bool, alpha, beta score) (best score, choice core.Move) {
	best = -infinity
	if depth == 1 && !threatened {
		return best, choice
	}
	prey := s.active.And(s.Pieces[1-side&1])
	if side == s.enemy {
		prey = prey.Or(s.gates)
	}
	near := prey
	for range min(3, depth/2) {
		near = near.Grown()
	}
	var pressed core.Set
	if threatened {
		pressed = s.active.And(s.Pieces[1-side&1]).Grown()
		near = near.Or(pressed.And(s.Pieces[side&1]).Grown())
		if depth > 2 {
			pressed = pressed.Grown()
		}
	}

	ply, vacant := &s.plies[level], core.Land.Without(s.Pieces[0]).Without(s.Pieces[1])
	local := core.Only(s.plies[level-1].last.To).Grown().Grown()
	if level > 1 {
		local = local.Or(core.Only(s.plies[level-2].last.To).Grown().Grown())
	}
	moves, n := s.Moves(side, near.Grown().Or(pressed), vacant, &ply.list), 0
	for _, move := range moves {
		if !pressed.Has(move.From) && (move.Run() || !near.Has(move.To)) {
			continue
		}
		order := *s.record(side, move)
		if move == first {
			order += 1 << 28
		} else if local.Has(move.From) {
			order += 1 << 24
		}
		moves[n], ply.order[n] = move, order
		n++
	}
	for i := range n {
		move := ply.next(i, n)
		ply.last = move
		reduction := 0
		if i >= lateMoves && ply.order[i] < 1<<24 && depth > 2 {
			reduction = 2
		}
		s.step(move, &ply.move)
		value := s.afterStep(side, depth-1-reduction, level, alpha, beta)
		if reduction > 0 && value > alpha+hair {
			value = s.afterStep(side, depth-1, level, alpha, beta)
		}
		s.unmake(&ply.move)
		if value > best {
			best, choice = value, move
		}
		if value > alpha+hair {
			record := s.record(side, move)
			*record = min(1<<23, *record+int32(depth*depth))
		}
		if alpha = max(alpha, value); alpha >= beta-hair {
			break
		}
	}
	return best, choice
}

func (s *searcher) record(side game.Seat, move core.Move) *int32 {
	way := 0
	if move.To > move.From {
		way = 2
	}
	if move.To-move.From+1 <= 2 {
		way++
	}
	return &s.history[side&1][move.From][way]
}

// next brings the most promising of the moves from i to n forward.
func (p *ply) next(i, n int) core.Move {
	best := i
	for j := i + 1; j < n; j++ {
		if p.order[j] > p.order[best] {
			best = j
		}
	}
	p.list[i], p.list[best], p.order[i], p.order[best] = p.list[best], p.list[i], p.order[best], p.order[i]
	return p.list[i]
}
