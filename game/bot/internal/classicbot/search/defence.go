package search

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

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
