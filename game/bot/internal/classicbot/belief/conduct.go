package belief

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// Conduct is what a piece has been seen to do.
type Conduct struct {
	Trail  [8]core.Square // the squares that it has left, latest first
	Steps  int
	Roamed int          // its steps since the last fight
	Chases int          // how many of those ended beside an enemy who has moved
	Dared  classic.Rank // the strongest seen soldier that it has stepped up to

	order    int // how many of its side set out before it
	lastTurn int
	deepest  int
	idled    int // turns on which it had never moved, and could have
	passed   int // those of them on which another set out
	counts   [signs][looks]uint8
	shows    []deed // where counts is above 0
}

// A sign is something that a piece does about an enemy.
type sign uint8

const (
	met          sign = iota // steps beside him
	metGuarded               // the same, with a hidden friend at its side
	neared                   // comes within two steps
	approached               // comes closer from further off
	fled                     // leaves his side
	backed                   // draws back from two steps off
	shunned                  // draws back from further off
	spared                   // stays beside him, and does not attack
	sparedWary               // the same, where he may be avenged
	stood                    // stays two steps from him
	overlooked               // leaves an open line to him unused
	guarded                  // stands by a seen friend whom he could take
	joined                   // steps to the side of such a friend
	wentStraight             // takes two steps in a line that a Scout could take at once; it concerns no enemy
	signs
)

// A look is how an enemy appears to a piece's owner: a seen rank, or one of these.
const (
	looksStill  = classic.Flag
	looksMoving = classic.Unknown
	looks       = looksMoving + 1
)

type deed struct {
	sign sign
	look classic.Rank
}

func (p *Piece) look() classic.Rank {
	if !p.Seen && !p.Moved {
		return looksStill
	}
	return p.shown
}

func (c *Conduct) note(s sign, look classic.Rank) {
	count := &c.counts[s][look]
	if *count == 0 {
		c.shows = append(c.shows, deed{s, look})
	}
	*count = min(*count, 254) + 1
}

func (c *Conduct) leave(from core.Square, turn int) {
	copy(c.Trail[1:], c.Trail[:])
	c.Trail[0], c.Steps, c.Roamed, c.lastTurn = from, c.Steps+1, c.Roamed+1, turn
}

// watchStep reads a quiet move before it is made.
func (h *History) watchStep(mover *Piece, move core.Move) {
	own, enemies := h.Sides[mover.Side].Standing, h.Sides[mover.Side.Opponent()].Standing
	for beside := core.Around(move.To).And(enemies); beside.Any(); {
		if h.board[beside.Pop()].Moved {
			mover.Chases++
			break
		}
	}
	for free := own.And(h.Vacant().Grown()).Without(core.Only(move.From)); free.Any(); {
		if piece := h.board[free.Pop()]; !piece.Moved {
			if piece.idled++; !mover.Moved {
				piece.passed++
			}
		}
	}
	if mover.Seen {
		return
	}
	mover.deepest = max(mover.deepest, classic.Depth(mover.Side, move.To.Place()))
	if h.Sides[mover.Side].Last == mover && move.To-move.From == move.From-mover.Trail[0] {
		mover.note(wentStraight, classic.None)
	}
	escorted := h.anyHidden(core.Around(move.To).And(own).Without(core.Only(move.From)))
	for near := core.Around(move.To).Or(core.Around(move.From)).Grown().Grown().And(enemies); near.Any(); {
		enemy := h.board[near.Pop()]
		before, after := enemy.At.Distance(move.From), enemy.At.Distance(move.To)
		switch {
		case after == 1 && escorted:
			mover.note(metGuarded, enemy.look())
		case after == 1:
			mover.note(met, enemy.look())
		case before == 1:
			mover.note(fled, enemy.look())
		case enemy.look() == looksStill:
		case after < before:
			mover.note(neared+sign(min(1, after-2)), enemy.look())
		default:
			mover.note(backed+sign(min(1, before-2)), enemy.look())
		}
		if after == 1 && enemy.shown.Soldier() {
			mover.Dared = max(mover.Dared, enemy.shown)
		}
	}
}

func (h *History) anyHidden(squares core.Set) bool {
	for squares.Any() {
		if !h.board[squares.Pop()].Seen {
			return true
		}
	}
	return false
}

// watchStanding reads what a side's other pieces left undone on a quiet turn.
func (h *History) watchStanding(side game.Seat, mover *Piece) {
	own, vacant := h.Sides[side].Standing, h.Vacant()
	others := own.Without(core.Only(mover.At))
	for enemies := h.Sides[side.Opponent()].Standing.And(vacant.Or(own).Grown()); enemies.Any(); {
		enemy := h.board[enemies.Pop()]
		beside, sparing := core.Around(enemy.At), spared
		if h.anyHidden(beside.And(h.Sides[enemy.Side].Standing)) {
			sparing = sparedWary
		}
		h.noteAll(beside.And(others), sparing, enemy)
		if !enemy.Moved {
			continue
		}
		twoOff := beside.And(vacant).Grown().Without(beside)
		h.noteAll(twoOff.And(others), stood, enemy)
		for wards := beside.Or(twoOff).And(own); wards.Any(); {
			if ward := h.board[wards.Pop()]; ward.shown.Soldier() && ward.shown > classic.Sergeant && ward.shown < enemy.shown {
				look := enemy
				if !enemy.Seen {
					look = ward // it must be stronger than he is to be feared
				}
				h.noteAll(core.Around(ward.At).And(others), guarded, look)
				h.noteAll(core.Around(ward.At).And(core.Only(mover.At)), joined, look)
			}
		}
		for _, step := range core.Steps {
			at := enemy.At + step
			for vacant.Has(at) {
				at += step
			}
			h.noteAll(core.Only(at).And(others).Without(beside), overlooked, enemy)
		}
	}
}

func (h *History) noteAll(pieces core.Set, s sign, about *Piece) {
	for pieces.Any() {
		if piece := h.board[pieces.Pop()]; !piece.Seen {
			piece.note(s, about.look())
		}
	}
}

// A finding is what a piece, once shown, tells of the way that its side plays.
type finding int

const (
	bluffs       finding = iota // it had stepped up to a soldier that beats it
	honestChases                // or to one that it beats
	scoutsRun
	scoutsWalked // a Scout had taken three steps or more in hiding
	officersLed  // a senior officer had gone into the enemy's half in hiding
	findings
)

func (s *Side) judge(piece *Piece, rank classic.Rank, rules *classic.Rules) {
	switch {
	case piece.Dared <= classic.Miner:
	case rules.Fight(rank, piece.Dared) == game.DefenderWins:
		s.record[bluffs]++
	default:
		s.record[honestChases]++
	}
	if rank == classic.Scout && piece.Steps > 3 {
		s.record[scoutsWalked]++
	}
	if rank >= classic.Colonel && piece.deepest >= classic.Size/2 {
		s.record[officersLed]++
	}
}
