package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// conduct is what a piece's behaviour says of its rank.
type conduct struct {
	likelihood Odds
	chased     classic.Rank // the strongest known soldier that it stepped up to
	steps      int
	// A piece does the same thing turn after turn, so each sign counts once for
	// each rank that it concerns.
	shown [signs][classic.Unknown + 1]bool
}

type sign int

const (
	spared sign = iota
	met
	neared
	guarded
	overlooked
	invaded
	signs
)

// first notes a sign toward a rank, and reports whether it is new.
func (c *conduct) first(s sign, toward classic.Rank) bool {
	was := c.shown[s][toward]
	c.shown[s][toward] = true
	return !was
}

// tell is how typical some behaviour is of the Spy, a Scout, a Miner, a
// Sergeant or Lieutenant, a Captain or Major, and a senior officer.
type tell [6]float32

func (c *conduct) heed(t *tell) {
	kinds := [...]int{classic.Scout: 1, classic.Miner: 2, classic.Sergeant: 3, classic.Lieutenant: 3,
		classic.Captain: 4, classic.Major: 4, classic.Colonel: 5, classic.General: 5, classic.Marshal: 5}
	for rank := classic.Spy; rank <= classic.Marshal; rank++ {
		c.likelihood[rank] *= t[kinds[rank]]
	}
}

// The tells and the odds below were fitted to games: see docs/measurements.md.
var (
	idles        = tell{0.95, 0.95, 0.95, 0.95, 0.95, 0.95} // at home, while another sets out
	setsOut      = tell{1, 1.4, 0.85, 0.85, 1, 1}
	walks        = tell{1, 0.86, 1, 1, 1, 1}
	invades      = tell{0.4, 1.2, 1, 1, 1, 0.85}
	meetsHidden  = tell{1, 1.3, 1, 0.8, 0.9, 1}
	sparesHidden = tell{1, 0.7, 0.7, 0.5, 1, 1}
)

// How much each kind of behaviour changes the odds of the ranks that would beat
// the enemy concerned.
const (
	sparedOdds    = 0.18 // sparing him
	sparedGuarded = 0.65 // the same, where he has a guard
	nearedOdds    = 1.5  // coming within two steps of him
	guardOdds     = 1.7  // standing by an officer who does not run from him, for each rank above Sergeant
)

const (
	defusingOdds = 2.3 // of a Miner, for stepping up to a Bomb
	overlookOdds = 0.8 // of a Scout, for leaving an open line to a hidden enemy unused
)

// watch reads a move before it is made: what the mover does, and what its
// side leaves undone.
func (h *history) watch(side game.Seat, move game.Move) {
	mover, fighting := h.placement.at(move.From), h.placement.at(move.To) != nil
	if !fighting {
		for _, piece := range h.puzzling[side] {
			if h.placement.at(piece.At) == piece {
				h.watchNeighbours(piece, !mover.Moved && piece != mover)
			}
		}
		if mover.puzzles(side) {
			h.watchStep(mover, move)
		}
		for _, enemy := range h.placement.beside(move.To) {
			if enemy.opposes(side) && !mover.Seen && enemy.shows().Soldier() {
				mover.conduct.chased = max(mover.conduct.chased, enemy.Rank)
			}
		}
	}
	mover.Moved, mover.Seen = true, mover.Seen || move.From.Distance(move.To) > 1
}

// watchNeighbours notes the attacks and the first move that a piece could make, and does not.
func (h *history) watchNeighbours(piece *Piece, anotherSetsOut bool) {
	c, free := &piece.conduct, false
	for _, step := range game.Directions() {
		at := piece.At.Plus(step)
		if enemy := h.placement.at(at); enemy.opposes(piece.Side) {
			h.watchSparing(piece, enemy)
		}
		for ; h.placement.vacant(at); at = at.Plus(step) {
			free = true
			if far := h.placement.at(at.Plus(step)); far.opposes(piece.Side) && !far.Seen && far.Moved && c.first(overlooked, classic.Unknown) {
				c.likelihood[classic.Scout] *= overlookOdds
			}
		}
	}
	if free && anotherSetsOut && !piece.Moved {
		c.heed(&idles)
	}
}

// favour scales the odds of the ranks that would win by attacking an enemy.
func (h *history) favour(piece *Piece, enemy classic.Rank, by float32) {
	for rank := classic.Spy; rank <= classic.Marshal; rank++ {
		if h.rules.Fight(rank, enemy) == game.AttackerWins {
			piece.conduct.likelihood[rank] *= by
		}
	}
}

func (h *history) watchSparing(piece, enemy *Piece) {
	switch rank := enemy.shows(); {
	case !piece.conduct.first(spared, rank):
	case rank == classic.Unknown:
		piece.conduct.heed(&sparesHidden)
	case h.mayBeAvenged(enemy):
		h.favour(piece, rank, sparedGuarded)
	default:
		h.favour(piece, rank, sparedOdds)
	}
}

func (h *history) mayBeAvenged(piece *Piece) bool {
	for _, friend := range h.placement.beside(piece.At) {
		if friend != nil && friend.Side == piece.Side && (!friend.Seen || (friend.Rank.Soldier() && friend.Rank > piece.Rank)) {
			return true
		}
	}
	return false
}

func (h *history) watchStep(mover *Piece, move game.Move) {
	const tellingSteps = 6
	c := &mover.conduct
	if c.steps++; c.steps == 1 {
		c.heed(&setsOut)
	}
	if c.steps <= tellingSteps {
		c.heed(&walks)
	}
	if classic.Depth(mover.Side, move.To) >= classic.Size/2 && c.first(invaded, classic.None) {
		c.heed(&invades)
	}
	for _, enemy := range h.armies[mover.Side.Opponent()] {
		if h.placement.at(enemy.At) != enemy {
			continue
		}
		before, after := enemy.At.Distance(move.From), enemy.At.Distance(move.To)
		switch rank := enemy.shows(); {
		case after > 2:
		case rank == classic.Unknown:
			if after == 1 && c.first(met, rank) {
				c.heed(&meetsHidden)
			}
		case after == 1 && rank == classic.Bomb:
			if c.first(met, rank) {
				c.likelihood[classic.Miner] *= defusingOdds
			}
		case !rank.Soldier():
		case before == 3 && c.first(neared, rank):
			h.favour(mover, rank, nearedOdds)
		}
	}
}

// watchGuards reads the board after a side's step. An officer who is left
// beside a stronger enemy is likely to have a guard.
func (h *history) watchGuards(side game.Seat) {
	if len(h.puzzling[side]) == 0 {
		return
	}
	for _, enemy := range h.armies[side.Opponent()] {
		threat := enemy.seems()
		if !threat.Soldier() || h.placement.at(enemy.At) != enemy {
			continue
		}
		for _, ward := range h.placement.beside(enemy.At) {
			if !ward.opposes(enemy.Side) || ward.shows() < classic.Lieutenant || ward.shows() >= threat {
				continue
			}
			odds := float32(1)
			for range ward.Rank - classic.Sergeant {
				odds *= guardOdds
			}
			for _, guard := range h.placement.beside(ward.At) {
				if guard.puzzles(side) && guard.conduct.first(guarded, threat) {
					h.favour(guard, threat, odds)
				}
			}
		}
	}
}
