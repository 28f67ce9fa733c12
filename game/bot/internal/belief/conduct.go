package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// conduct is what a piece's behaviour says of its rank.
type conduct struct {
	likelihood Odds
	chased     classic.Rank // the strongest known soldier that it stepped up to
	spared     [classic.Unknown + 1]bool
	steps      int
	invaded    bool
}

func newConduct() (c conduct) {
	for rank := classic.Spy; rank < classic.Unknown; rank++ {
		c.likelihood[rank] = 1
	}
	return c
}

func (c *conduct) scale(weakest, strongest classic.Rank, by float32) {
	for rank := weakest; rank <= strongest; rank++ {
		c.likelihood[rank] *= by
	}
}

// How much each kind of behaviour lowers the odds of the ranks that it speaks against.
const (
	idleOdds      = 0.95 // staying at home while a neighbour sets out
	sparedOdds    = 0.2  // sparing a known piece that it would beat
	sparedGuarded = 0.6  // the same, where the piece has a guard
	shyOdds       = 0.6  // sparing a hidden piece
	walkOdds      = 0.8  // walking where a Scout might run
)

// watch reads a move before it is made: what the mover does, and what its
// side leaves undone.
func (h *history) watch(side game.Seat, move game.Move) {
	mover, fighting := h.table.at(move.From), h.table.at(move.To) != nil
	for _, piece := range h.all {
		if piece.Side != side || piece.Seen || piece.Rank != classic.Unknown || fighting || h.table.at(piece.At) != piece {
			continue
		}
		h.watchSparing(piece)
		if !mover.Moved && !piece.Moved && piece != mover && h.free(piece.At) {
			piece.conduct.scale(classic.Spy, classic.Marshal, idleOdds)
		}
	}
	if !mover.Seen && !fighting {
		h.watchStep(mover, move)
	}
	mover.Moved, mover.Seen = true, mover.Seen || move.From.Distance(move.To) > 1
}

func (h *history) free(at game.Square) bool {
	for next := range classic.Grid().Neighbours(at) {
		if !classic.Lake(next) && h.table.at(next) == nil {
			return true
		}
	}
	return false
}

// watchSparing notes the neighbours that a piece could attack, and does not.
func (h *history) watchSparing(piece *Piece) {
	for _, enemy := range h.table.beside(piece.At) {
		if enemy == nil || enemy.Side == piece.Side {
			continue
		}
		c, shown := &piece.conduct, classic.Unknown
		if enemy.Seen {
			shown = enemy.Rank
		}
		if c.spared[shown] {
			continue
		}
		c.spared[shown] = true
		if shown == classic.Unknown {
			c.scale(classic.Scout, classic.Lieutenant, shyOdds) // cheap pieces are for finding out
			continue
		}
		odds := float32(sparedOdds)
		if h.guarded(enemy) {
			odds = sparedGuarded
		}
		for rank := classic.Spy; rank <= classic.Marshal; rank++ {
			if h.rules.Fight(rank, shown) == game.AttackerWins {
				c.likelihood[rank] *= odds
			}
		}
	}
}

// guarded reports whether a piece's attacker might be taken in turn.
func (h *history) guarded(piece *Piece) bool {
	for _, friend := range h.table.beside(piece.At) {
		if friend != nil && friend.Side == piece.Side && (!friend.Seen || (friend.Rank.Soldier() && friend.Rank > piece.Rank)) {
			return true
		}
	}
	return false
}

func (h *history) watchStep(mover *Piece, move game.Move) {
	const tellingSteps = 6
	c := &mover.conduct
	if c.steps++; c.steps <= tellingSteps {
		c.likelihood[classic.Scout] *= walkOdds
	}
	if !c.invaded && classic.Depth(mover.Side, move.To) >= classic.Size/2 {
		c.invaded = true
		c.likelihood[classic.Spy] *= 0.4
	}
	for _, enemy := range h.table.beside(move.To) {
		switch {
		case enemy == nil || enemy.Side == mover.Side || !enemy.Seen:
		case enemy.Rank == classic.Bomb:
			c.likelihood[classic.Miner] *= 2
		case enemy.Rank.Soldier():
			c.chased = max(c.chased, enemy.Rank)
		}
	}
}

// bluffing estimates how readily a side steps up to a piece that would beat
// it, from the chasers that have been shown since.
func (h *history) bluffing(side game.Seat) float32 {
	bluffs, honest := float32(0.15), float32(1) // most players seldom bluff
	for _, piece := range h.all {
		chased := piece.conduct.chased
		if piece.Side != side || !piece.Seen || chased <= classic.Miner || piece.Rank == classic.Unknown {
			continue
		}
		var weaker, others float32
		for rank := classic.Spy; rank <= classic.Marshal; rank++ {
			if h.rules.Fight(rank, chased) == game.DefenderWins {
				weaker += float32(h.rules.Army[rank])
			} else {
				others += float32(h.rules.Army[rank])
			}
		}
		// Each outcome counts against how many pieces could have given it.
		if h.rules.Fight(piece.Rank, chased) == game.DefenderWins {
			bluffs += others / (weaker + others)
		} else {
			honest += weaker / (weaker + others)
		}
	}
	return min(1, bluffs/honest)
}

// evidence is how well each rank explains a piece's behaviour.
func (h *history) evidence(piece *Piece, bluffing float32) Odds {
	odds := piece.conduct.likelihood
	if piece.Moved {
		odds[classic.Bomb], odds[classic.Flag] = 0, 0
	}
	for rank := classic.Spy; piece.conduct.chased != classic.None && rank <= classic.Marshal; rank++ {
		switch h.rules.Fight(rank, piece.conduct.chased) {
		case game.DefenderWins:
			odds[rank] *= bluffing
		case game.BothFall:
			odds[rank] *= (1 + bluffing) / 2
		case game.AttackerWins:
		}
	}
	return odds
}
