package search

import (
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

const (
	stirCost = 1.3 // points that a first move costs, for each that it gives away
	tedium   = 1.8 // points for each time that a chase has been in vain
)

// purpose is what a move does for the errands.
func (pl *planner) purpose(move core.Move) (gain score) {
	own := &pl.pieces[pl.At(move.From)]
	if pl.At(move.To) != core.Vacant {
		var ends branches
		pl.foresee(move.From, move.To, &ends)
		if pl.futile(move.To, &ends) {
			return -pl.prices[pl.seat].life[classic.Marshal] // it would only put some loss beyond the search's sight
		}
		gain = pl.zealFor(move.To, &ends)
		if cost := pl.cost[move.From]; cost != nil && cost[move.To] == 0 {
			gain += pl.pace[move.From]
		}
		return gain
	}
	if cost := pl.cost[move.From]; cost != nil {
		detour := cost[move.To] + pl.entry[move.From][move.To] - cost[move.From]
		gain = pl.pace[move.From] * max(-1, min(1.2, 1-detour))
	}
	if blocking := pl.inTheWay[move.From]; blocking > pl.pace[move.From] {
		gain = max(gain, gain/4+blocking-pl.inTheWay[move.To])
	}
	if !own.moved {
		gain -= stirCost * pl.stirring(move.From)
	}
	if move.Run() && !own.seen {
		gain -= pl.prices[pl.seat].secret[classic.Scout]
	}
	for quarry := core.Only(move.To).Grown().And(pl.Pieces[pl.enemy]).And(pl.active); quarry.Any(); {
		gain -= tedium * float32(pl.chases(move.From, quarry.Pop()))
	}
	return gain - pl.staleness(move)
}

// staleness grows each time a soldier comes back to a square, until a side
// that is ahead would sooner lose a piece than go round again.
func (pl *planner) staleness(move core.Move) score {
	const lately = 120
	var visits float32
	for _, past := range pl.quiet[max(0, len(pl.quiet)-lately):] {
		if past.Piece.At == move.From.Place() && past.From == move.To.Place() {
			visits++
		}
	}
	return 1.6 * visits * (1 + visits*pl.prospects/4)
}
