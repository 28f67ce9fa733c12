package search

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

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
			value = s.attack(move, s.ends(move), &ply.move)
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
		ends := s.ends(move)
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
	if side == s.seat && depth > 1 && near.Grown().And(s.gates).Any() { // a guard may have to head him off
		near = near.Or(s.gates.Grown().Grown())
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
