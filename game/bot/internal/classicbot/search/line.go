package search

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// change is what it takes to undo a move or a toll.
type change struct {
	board  core.Undo
	ids    [2]core.ID
	pieces [2]piece
	active core.Set
}

func (p *position) keep(one, other core.ID, c *change) {
	c.ids, c.pieces, c.active = [2]core.ID{one, other}, [2]piece{p.pieces[one], p.pieces[other]}, p.active
}

func (p *position) restore(c *change) {
	p.pieces[c.ids[0]], p.pieces[c.ids[1]], p.active = c.pieces[0], c.pieces[1], c.active
}

func (p *position) unmake(c *change) {
	p.Unmake(&c.board)
	p.restore(c)
}

// step makes a move onto a vacant square.
func (p *position) step(move core.Move, c *change) {
	id := p.At(move.From)
	p.keep(id, core.Vacant, c)
	p.Make(move, 0, &c.board)
	p.active = p.active.Without(core.Only(move.From)).Or(core.Only(move.To))
	mover := &p.pieces[id]
	if mover.may&fixtures != 0 {
		mover.presence *= p.total(id, mover.may&^fixtures) / p.total(id, mover.may)
		mover.may &^= fixtures
	}
	if !mover.moved {
		p.Mark(uint32(id))
	}
	mover.moved, mover.seen, mover.sparedBy = true, mover.seen || move.Run(), core.Vacant
}

// fight makes an attack that ends in a given way, with the enemy's piece
// narrowed to the ranks that would bring that about.
func (p *position) fight(move core.Move, outcome game.Outcome, enemy core.ID, may ranks, c *change) {
	attacker, defender := p.At(move.From), p.At(move.To)
	p.keep(attacker, defender, c)
	p.Make(move, outcome, &c.board)
	p.pieces[enemy].may = may
	p.pieces[attacker].seen, p.pieces[attacker].moved, p.pieces[defender].seen = true, true, true
	p.active = p.active.Without(core.Only(move.From)).Or(core.Only(move.To)).And(p.Soldiers)
}

// attack makes the seat's attack end in its likeliest way, and returns what it
// is expected to gain beyond what the rest of the line will show.
func (p *position) attack(move core.Move, ends *branches, c *change) score {
	own, enemy, outcome := p.At(move.From), p.At(move.To), ends.likeliest()
	gain := (ends.expected() - ends[outcome].sequel) * p.pieces[own].presence * p.pieces[enemy].presence
	p.fight(move, outcome, enemy, ends[outcome].may, c)
	p.pieces[own].presence *= ends[outcome].odds
	p.pieces[enemy].presence *= ends[outcome].odds
	return gain
}

// raid is what an attack by an enemy of known rank gains him at once.
func (p *position) raid(move core.Move) (gain score, outcome game.Outcome) {
	enemy, own := p.At(move.From), p.At(move.To)
	attacker, defender := &p.pieces[enemy], &p.pieces[own]
	rank, target := attacker.may.first(), defender.may.first()
	gain, _, _ = p.spoils(own, enemy, rank, false)
	switch {
	case defender.seen || target == classic.Flag:
	case defender.moved:
		gain *= p.eagerness[1][rank]
	default:
		gain *= p.eagerness[0][rank]
	}
	return -gain * attacker.presence * defender.presence, p.outcome[rank][target]
}

// toll charges the seat for the worst threat that a hidden enemy makes, and
// lets the line go on as if he had spared the piece. If it returns more than
// 0, the caller must restore the layout and the change.
func (s *searcher) toll(c *change) score {
	var worst menace
	var enemy, own core.ID
	mine := s.Pieces[s.seat&1]
	for enemies := mine.Grown().And(s.Pieces[s.enemy&1]).And(s.Soldiers); enemies.Any(); {
		from := enemies.Pop()
		attacker := s.At(from)
		if s.pieces[attacker].may.single() {
			continue
		}
		for targets := core.Only(from).Grown().And(mine); targets.Any(); {
			at := targets.Pop()
			if defender := s.At(at); s.pieces[defender].sparedBy != attacker {
				if m := s.threat(core.Move{From: from, To: at}); m.gain > worst.gain {
					worst, enemy, own = m, attacker, defender
				}
			}
		}
	}
	if sniper, m := s.sniper(); m.gain > worst.gain {
		worst, enemy, own = m, sniper, s.At(s.flag)
	}
	if worst.gain <= 0 {
		return 0
	}
	s.keep(enemy, own, c)
	s.Mark(uint32(enemy)<<8 | uint32(own))
	attacker, defender := &s.pieces[enemy], &s.pieces[own]
	defender.presence, defender.sparedBy = defender.presence*(1-worst.kills), enemy
	if defender.seen && worst.sparing != 0 {
		attacker.may = worst.sparing
	} else {
		attacker.presence *= 1 - worst.attacks/2
	}
	return worst.gain
}

// sniper finds a hidden enemy with an open line to the Flag, who may be a Scout.
func (p *position) sniper() (enemy core.ID, worst menace) {
	if !p.gates.Without(p.Pieces[p.seat&1]).Any() {
		return enemy, worst
	}
	for _, step := range core.Steps {
		at := p.Sight(p.flag, step)
		id := p.At(at)
		may := p.pieces[id].may
		if !p.Pieces[p.enemy&1].Has(at) || may.single() || may&(1<<classic.Scout) == 0 || p.pieces[p.At(p.flag)].sparedBy == id {
			continue
		}
		const boldness = 0.4
		if gain := boldness * p.aim * p.prices[p.seat&1].Life[classic.Flag] * p.odds[id][classic.Scout] / p.total(id, may); gain > worst.gain {
			enemy, worst.gain = id, gain
		}
	}
	return enemy, worst
}
