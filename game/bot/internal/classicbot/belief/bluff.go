package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
)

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
