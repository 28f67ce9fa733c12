package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
)

// What setups are like.
const (
	eccentricity = 6 // in thousandths, since some players follow no habit
	sealed       = 0.55
	usualBomb    = 0.2 // the chance of a Bomb on a square near the back
	looseBomb    = 0.3 // and beside a Flag that is not sealed
	spyByLeader  = 3
)

func (h *history) weigh(side game.Seat, lost []classic.Piece) {
	left := h.rules.Army
	for _, piece := range lost {
		if piece.Rank != classic.Unknown {
			left[piece.Rank]--
		}
	}
	var hidden []*Piece
	bluffing := h.bluffing(side)
	for _, piece := range h.armies[side] {
		if piece.Rank == classic.Unknown {
			piece.Odds = h.evidence(piece, bluffing)
			hidden = append(hidden, piece)
		} else if piece.Odds[piece.Rank] = 1; h.placement.at(piece.At) == piece {
			left[piece.Rank]--
		}
	}
	if len(hidden) > 0 {
		balance(hidden, &left)
		h.applyPatterns(hidden)
		balance(hidden, &left)
	}
}

// evidence is how well each rank explains a piece's behaviour, and the square that it began on.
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
		}
	}
	for rank := classic.Spy; rank < classic.Unknown; rank++ {
		odds[rank] *= eccentricity + float32(habit.Weight(&h.rules.Army, piece.Side, rank, piece.origin))
	}
	return odds
}

// applyPatterns ties neighbours in the setup together: Bombs stand around the
// Flag, and the Spy beside the General.
func (h *history) applyPatterns(hidden []*Piece) {
	flags, seals := make([]float32, len(hidden)), make([]float32, len(hidden))
	var total float32
	for i, piece := range hidden {
		tight, loose := float32(sealed), float32(1-sealed)
		for _, next := range h.start.beside(piece.origin) {
			if next == nil || next.Side != piece.Side {
				continue
			}
			bomb := next.Odds[classic.Bomb]
			tight *= bomb / usualBomb
			loose *= bomb*looseBomb/usualBomb + (1-bomb)*(1-looseBomb)/(1-usualBomb)
			if next.Rank == classic.General {
				piece.Odds[classic.Spy] *= spyByLeader
			}
		}
		flags[i], seals[i] = piece.Odds[classic.Flag]*(tight+loose), piece.Odds[classic.Flag]*tight
		total += flags[i]
	}
	if total == 0 {
		return
	}
	for i, piece := range hidden {
		piece.Odds[classic.Flag] = flags[i] / total
		for _, next := range h.start.beside(piece.origin) {
			if next != nil && next.Side == piece.Side && next.Rank == classic.Unknown {
				next.Odds[classic.Bomb] /= 1 - min(0.9, seals[i]/total)
			}
		}
	}
}

// balance scales the odds until each piece's add up to one, and each rank's to
// the number left. Pieces of the army that are nowhere to be seen, as in a
// staged position, take up the rest.
func balance(hidden []*Piece, left *classic.Army) {
	const rounds = 24
	var absent Odds
	missing := float32(-len(hidden))
	for rank, count := range left {
		missing += float32(count)
		absent[rank] = float32(count)
	}
	absent[classic.Flag] *= 1e-4
	absent.scaleTo(max(0, missing))
	for range rounds {
		sums := absent
		for _, piece := range hidden {
			for rank, odds := range piece.Odds {
				sums[rank] += odds
			}
		}
		for rank, sum := range sums {
			sums[rank] = float32(max(0, left[rank])) / max(sum, 1e-12)
		}
		absent.multiply(&sums)
		absent.scaleTo(max(0, missing))
		for _, piece := range hidden {
			piece.Odds.multiply(&sums)
			piece.Odds.scaleTo(1)
		}
	}
}

func (o *Odds) multiply(by *Odds) {
	for rank := range o {
		o[rank] *= by[rank]
	}
}

func (o *Odds) scaleTo(total float32) {
	var sum float32
	for _, odds := range o {
		sum += odds
	}
	scale := total / max(sum, 1e-20)
	for rank := range o {
		o[rank] *= scale
	}
}

const (
	usualBluff = 0.21 // most players seldom bluff
	bluffFaith = 0.9  // how many chasers it takes to outweigh that
)

// bluffing estimates how readily a side steps up to a piece that would beat
// it, from the chasers that have been shown since.
func (h *history) bluffing(side game.Seat) float32 {
	bluffs, honest := float32(usualBluff*bluffFaith), float32(bluffFaith)
	for _, piece := range h.armies[side] {
		chased := piece.conduct.chased
		if !piece.Seen || chased <= classic.Miner || piece.Rank == classic.Unknown {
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
