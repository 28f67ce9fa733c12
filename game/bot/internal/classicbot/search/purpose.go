package search

import (
	"dinotable/game"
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

const (
	alarm     = 0.35 // the share of the Flag's worth that an unopposed intruder at the gate puts at stake
	alarmFade = 0.8  // for each step that he has to go
)

// gate is a square from which the Flag can be taken.
type gate struct {
	sealed        bool
	inward, guard chart // steps to it, for the enemy and for the seat
}

// defence sees the Flag's safety as a race: can a soldier that stops each
// intruder reach the gate first?
type defence struct {
	*position
	gates []gate
	now   perils
}

func newDefence(p *position) *defence {
	d := &defence{position: p}
	var inward, guard chart
	for at := range inward {
		at := core.Square(at)
		inward[at], guard[at] = 1, 1
		switch fixed := !p.Soldiers.Has(at); {
		case p.Pieces[p.seat].Has(at) && fixed:
			inward[at], guard[at] = 4, impassable
		case p.Pieces[p.seat].Has(at):
			inward[at], guard[at] = 3, 2
		case p.Pieces[p.enemy].Has(at) && fixed:
			inward[at], guard[at] = impassable, impassable
		}
	}
	for gates := p.gates.Without(core.Only(p.flag)); gates.Any(); {
		at := gates.Pop()
		g := gate{sealed: p.Pieces[p.seat].Has(at) && !p.Soldiers.Has(at)}
		flood(at, &inward, &g.inward)
		flood(at, &guard, &g.guard)
		d.gates = append(d.gates, g)
	}
	d.now = d.peril(core.Move{})
	return d
}

// relief is how much a move lessens the peril.
func (d *defence) relief(move core.Move) score {
	var relief float32
	if target := d.At(move.To); target != core.Vacant {
		var ends branches
		d.foresee(move.From, move.To, &ends)
		relief = d.now[target] * (1 - ends[game.DefenderWins].odds)
	} else {
		for id, after := range d.peril(move) {
			relief += d.now[id] - after
		}
	}
	return alarm * relief * d.prices[d.seat].life[classic.Flag]
}

// perils holds, for each enemy, how near he is to winning the race.
type perils [core.IDs]float32

func (d *defence) peril(move core.Move) (worst perils) {
	for i := range d.gates {
		gate := &d.gates[i]
		nearest := d.nearestStoppers(gate, move)
		for enemies := d.Pieces[d.enemy].And(d.active); enemies.Any(); {
			at := enemies.Pop()
			id, steps := d.At(at), gate.inward[at]
			var danger float32
			for may := d.pieces[id].may; may != 0; may = may.rest() {
				if rank := may.first(); rank == classic.Miner || !gate.sealed {
					late := nearest[rank] - steps
					danger += d.odds[id][rank] * max(0, min(1, 0.25*(late+2), 0.6+0.04*late))
				}
			}
			worst[id] = max(worst[id], danger*pow(alarmFade, steps))
		}
	}
	return worst
}

// nearestStoppers gives, for each enemy rank, the steps to a gate of the
// nearest soldier that would take it off the board.
func (d *defence) nearestStoppers(g *gate, move core.Move) (nearest [16]float32) {
	for rank := range nearest {
		nearest[rank] = impassable
	}
	for soldiers := d.Pieces[d.seat].And(d.Soldiers); soldiers.Any(); {
		at := soldiers.Pop()
		own := d.pieces[d.At(at)].may.first()
		if at == move.From {
			at = move.To
		}
		for rank := classic.Spy; rank <= classic.Marshal; rank++ {
			if d.outcome[own][rank] != game.DefenderWins {
				nearest[rank] = min(nearest[rank], g.guard[at])
			}
		}
	}
	return nearest
}
