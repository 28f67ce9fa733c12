// Package worth owns what pieces and their secrets are worth. A side's lead is a
// sum over the ranks, fitted to the results of games, and a price is how much of
// the lead goes with one piece.
package worth

import (
	"math"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// Force counts what a side has on the board, and how much of that is unseen.
type Force struct {
	Count, Hidden [classic.Unknown]int8
}

// Forces is one side's force, then its enemy's.
type Forces [2]Force

// Muster counts the seat's force and its enemy's.
func Muster(picture *belief.Picture) (forces Forces) {
	var count, hidden [2]belief.Odds
	for _, piece := range picture.Pieces {
		side := neural.Bit(piece.Side != picture.Seat)
		for rank, odds := range &piece.Odds {
			if count[side][rank] += odds; !piece.Seen {
				hidden[side][rank] += odds
			}
		}
	}
	for side := range forces {
		// What rounding leaves is carried to the next rank, so that no piece of uncertain rank goes uncounted.
		carried := float32(0.5)
		for rank := range classic.Unknown {
			carried += hidden[side][rank]
			force := &forces[side]
			force.Hidden[rank] = int8(carried)
			force.Count[rank] = force.Hidden[rank] + int8(count[side][rank]-hidden[side][rank]+0.5)
			carried -= float32(force.Hidden[rank])
		}
	}
	return forces
}

// Soldiers counts the pieces that can move.
func (f *Force) Soldiers() int { return sum(f.Count[classic.Spy:classic.Bomb]) }

func sum(counts []int8) (total int) {
	for _, count := range counts {
		total += int(count)
	}
	return total
}

// Scale is the learned weights: a row for each rank, and for classic.None a row that they share.
// A piece is worth e to the sum of its terms, each times its weight.
type Scale neural.Net

// Rows is a scale's length.
const Rows = int(classic.Flag)

// The terms of a piece's worth, and then of the share that hiding adds to it.
const (
	always   = iota
	betters  // enemies that beat it
	equals   // enemies of its rank
	supreme  // whether no enemy beats it
	lessers  // enemies that it beats
	fellows  // its side's pieces of its rank
	soldiers // its side's soldiers
	purpose  // the enemies that its special rule is about
	lifeTerms

	hiding  = lifeTerms
	company = lifeTerms + 1 // its side's other secrets
	terms   = lifeTerms + 2
)

// Untrained returns a scale from which training starts: each rank is worth half as much again as the one below.
func Untrained() Scale {
	s := make(Scale, Rows)
	s[classic.None][always], s[classic.None][soldiers], s[classic.None][hiding] = -2.3, -0.5, -2
	for rank := classic.Spy; rank <= classic.Marshal; rank++ {
		s[rank][always] = 0.4 * float32(max(rank, classic.Miner))
	}
	return s
}

var logOf = func() (logs [128]float32) {
	for count := range logs {
		logs[count] = float32(math.Log1p(float64(count)))
	}
	return logs
}()

// termsOf is given how many of the enemy's soldiers are above and below the rank, and the terms that all ranks share.
func termsOf(rank classic.Rank, own, enemy *Force, above, below int, t [terms]float32) [terms]float32 {
	if t[fellows] = logOf[own.Count[rank]]; rank.Soldier() {
		t[betters], t[equals], t[lessers] = logOf[above], logOf[enemy.Count[rank]], logOf[below]
		t[supreme] = float32(neural.Bit(above == 0))
	}
	switch rank {
	case classic.Spy:
		t[purpose] = logOf[enemy.Count[classic.Marshal]]
	case classic.Marshal:
		t[purpose] = logOf[enemy.Count[classic.Spy]]
	case classic.Miner:
		t[purpose] = logOf[enemy.Count[classic.Bomb]]
	case classic.Bomb:
		t[purpose] = logOf[enemy.Count[classic.Miner]]
	case classic.Scout:
		t[purpose] = logOf[sum(enemy.Hidden[:])]
	default:
	}
	return t
}

// Lead is the log of the odds that the first side wins. If slope is not nil, by times
// the lead's slope for each weight is added to it.
func (s Scale) Lead(forces *Forces, slope Scale, by float32) (lead float32) {
	for side, sign := range [2]float32{1, -1} {
		own, enemy := &forces[side], &forces[1-side]
		shared := [terms]float32{always: 1, hiding: 1, soldiers: logOf[own.Soldiers()], company: logOf[sum(own.Hidden[:])]}
		above, below := enemy.Soldiers(), 0
		for rank := classic.Spy; rank < classic.Flag; rank++ {
			above, below = above-int(enemy.Count[rank]), below+int(enemy.Count[rank-1])
			if own.Count[rank] == 0 {
				continue
			}
			t := termsOf(rank, own, enemy, above, below, shared)
			life, secrets := sign*s.raise(rank, &t, always, lifeTerms), float32(0)
			if own.Hidden[rank] > 0 {
				secrets = life * s.raise(rank, &t, hiding, terms) * float32(own.Hidden[rank])
			}
			parts := [2]float32{life*float32(own.Count[rank]) + secrets, secrets}
			lead += parts[0]
			for term := 0; term < terms && slope != nil; term++ {
				slope[classic.None][term] += by * t[term] * parts[term/lifeTerms]
				slope[rank][term] += by * t[term] * parts[term/lifeTerms]
			}
		}
	}
	return lead
}

// raise is e to the weighted sum of some terms.
func (s Scale) raise(rank classic.Rank, t *[terms]float32, first, end int) float32 {
	var power float32
	for term, shared, own := first, &s[classic.None], &s[rank]; term < end; term++ {
		power += t[term] * (shared[term] + own[term])
	}
	return neural.Exp(power)
}

// Points is a gain, in thousandths of the lead.
type Points = float32

const perLead = 1000

// Tariff is what one side's pieces are worth.
type Tariff struct {
	Life   [classic.Unknown]Points // of a piece that has been seen
	Secret [classic.Unknown]Points // what showing it costs
}

// Prices is what a search counts with.
type Prices struct {
	Forces    Forces
	Lead      float32
	Prospects float32 // the first side's chance of winning
	tariffs   [2]Tariff
}

// Of is a side's tariff, in the prices of a seat.
func (p *Prices) Of(side, seat game.Seat) *Tariff { return &p.tariffs[neural.Bit(side != seat)] }

// Prices takes each piece away in turn, to see what it is worth.
func (s Scale) Prices(forces Forces) *Prices {
	p := &Prices{Forces: forces, Lead: s.Lead(&forces, nil, 0)}
	p.Prospects = 1 / (1 + neural.Exp(-p.Lead))
	for side, chance := range [2]float32{p.Prospects, 1 - p.Prospects} {
		tariff, dearest := &p.tariffs[side], Points(0)
		for rank := classic.Spy; rank < classic.Flag; rank++ {
			tariff.Life[rank], tariff.Secret[rank] = s.price(p, side, rank)
			if rank > classic.Sergeant && rank.Soldier() {
				tariff.Life[rank] = max(tariff.Life[rank], tariff.Life[rank-1])
			}
			dearest = max(dearest, tariff.Life[rank])
		}
		// A side has its whole chance to lose, and the lead is steeper in chance where the game is open.
		const mostForAFlag = 6 * perLead
		tariff.Life[classic.Flag] = max(1.5*dearest, min(mostForAFlag, perLead/(1-chance)))
		for rank := classic.Spy; rank <= classic.Marshal && forces[side].Soldiers() <= 1; rank++ {
			tariff.Life[rank] = tariff.Life[classic.Flag] // losing the last soldier loses the game
		}
	}
	return p
}

func (s Scale) price(p *Prices, side int, rank classic.Rank) (life, secret Points) {
	const least, most = 4, 5 * perLead
	forces, hidden, seen := p.Forces, p.Lead, p.Lead
	own, sign := &forces[side], Points(1-2*side)*perLead
	if own.Count[rank] == 0 { // in a staged position a piece may yet turn out to have the rank
		own.Count[rank], own.Hidden[rank] = 1, 1
		hidden = s.Lead(&forces, nil, 0)
	}
	if own.Hidden[rank] > 0 {
		own.Hidden[rank]--
		seen = s.Lead(&forces, nil, 0)
	}
	own.Count[rank]--
	return max(least, min(most, sign*(seen-s.Lead(&forces, nil, 0)))), max(0, min(most, sign*(hidden-seen)))
}
