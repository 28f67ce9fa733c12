package search

import (
	"math"
	"math/bits"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
)

const (
	sealWorth     = 380  // of each Bomb that shuts a Flag in
	evenEagerness = 0.45 // the chance that an enemy attacks blind when it gains him nothing on average
	plainFlag     = 6.5  // so few hidden, unmoved pieces that the enemy can head straight for the Flag
)

// score is a gain.
type score = worth.Points

const victory score = 20_000

// ranks is a set of ranks, one bit each.
type ranks uint16

const fixtures = ranks(1)<<classic.Bomb | ranks(1)<<classic.Flag

func (r ranks) first() classic.Rank { return classic.Rank(bits.TrailingZeros16(uint16(r))) % 16 }
func (r ranks) rest() ranks         { return r & (r - 1) }
func (r ranks) single() bool        { return r.rest() == 0 }

// piece is the part of a piece that a line of play changes.
type piece struct {
	// presence is the chance that the line so far has left it standing. It
	// scales all that the piece wins or loses, and so spares the search a
	// branch for each outcome of each fight.
	presence    float32
	may         ranks
	seen, moved bool
	sparedBy    core.ID // the hidden enemy whose threat has been paid for
}

// facts is what holds throughout one search.
type facts struct {
	serial      uint64 // tells one search from the next
	seat, enemy game.Seat
	prospects   float32
	prices      [2]worth.Tariff
	outcome     belief.Outcomes
	odds        [core.IDs][16]float32
	bounty      [core.IDs]score // what a Bomb is worth for sealing a Flag
	// eagerness is how likely an enemy of each rank is to attack a hidden
	// neighbour that has not moved, or has.
	eagerness [2][16]float32
	flag      core.Square
	focus     float32  // the chance that each of an enemy's steps is toward the Flag
	gates     core.Set // the seat's Flag, and the squares beside it
}

// position is a board as the seat knows it.
type position struct {
	core.Board
	*facts
	pieces [core.IDs]piece
	active core.Set // the soldiers that have moved or been seen
	// aim is the chance that the enemy, who cannot see the Flag, has gone for it
	// all along the line.
	aim float32
}

// arrange sets the position up afresh.
func (p *position) arrange(view *classic.View, picture *belief.Picture, prices *worth.Prices) {
	const negligible = 0.002
	*p.facts = facts{serial: p.serial + 1, seat: view.Seat, enemy: view.Seat.Opponent(), prospects: prices.Prospects, outcome: picture.Outcomes}
	p.Board, p.aim, p.active = core.NewBoard(view.Rules), 1, core.Set{}
	p.prices = [2]worth.Tariff{*prices.Of(classic.Red, p.seat), *prices.Of(classic.Blue, p.seat)}
	for _, known := range picture.Pieces {
		at, state := known.At, piece{presence: 1, seen: known.Seen, moved: known.Moved}
		for rank, odds := range &known.Odds {
			if odds > negligible {
				state.may |= 1 << rank
			}
		}
		gait := classic.Sergeant
		switch {
		case state.may == 0: // a staged army that the rules' counts do not explain
			state.may = 1 << gait
			known.Odds[gait] = 1
		case state.may.single():
			gait = state.may.first()
		case known.Odds[classic.Bomb]+known.Odds[classic.Flag] > 0.6:
			gait = classic.Bomb
		}
		id := p.Add(at, known.Side, gait)
		p.pieces[id] = state
		copy(p.odds[id][:], known.Odds[:])
		if gait.Soldier() && (known.Moved || known.Seen) {
			p.active = p.active.Or(core.Only(at))
		}
		if known.Side == p.seat && known.Rank == classic.Flag {
			p.flag, p.gates = at, core.Only(at).Grown()
		}
	}
	for i, past := range picture.Quiet {
		p.Note(picture.Mover(i), past)
	}
	p.focus = min(1, float32(math.Sqrt(float64(plainFlag/float32(max(picture.Still[p.seat].Count(), 1))))))
	p.priceSeals()
	p.guessEagerness(&prices.Forces[0])
}

// priceSeals adds to the worth of each Bomb that may stand before a Flag.
func (p *position) priceSeals() {
	for _, side := range []game.Seat{p.seat, p.enemy} {
		for pieces := p.Pieces[side]; pieces.Any(); {
			at := pieces.Pop()
			shut := p.odds[p.At(at)][classic.Flag]
			if shut == 0 {
				continue
			}
			around := core.Around(at)
			for gates := around; gates.Any(); {
				if gate := gates.Pop(); !p.Pieces[side].Has(gate) || p.odds[p.At(gate)][classic.Bomb] == 0 {
					shut *= 0.4
				}
			}
			for gates := around.And(p.Pieces[side]); gates.Any(); {
				p.bounty[p.At(gates.Pop())] += min(sealWorth, p.prices[side].Life[classic.Flag]) * shut
			}
		}
	}
}

// guessEagerness looks at the seat's hidden pieces with the enemy's eyes.
func (p *position) guessEagerness(force *worth.Force) {
	const least, most, pointsToCertainty = 0.1, 0.95, 60
	own, enemy := &p.prices[p.seat], &p.prices[p.enemy]
	for moved, strongest := range [2]classic.Rank{classic.Bomb, classic.Marshal} {
		for attacker := classic.Spy; attacker <= classic.Marshal; attacker++ {
			var gain, count float32
			for defender := classic.Spy; defender <= strongest; defender++ {
				one := own.Secret[defender]
				if p.outcome[attacker][defender] != game.DefenderWins {
					one += own.Life[defender]
				}
				if p.outcome[attacker][defender] != game.AttackerWins {
					one -= enemy.Life[attacker]
				}
				hidden := float32(force.Hidden[defender])
				gain, count = gain+one*hidden, count+hidden
			}
			p.eagerness[moved][attacker] = max(least, min(most, evenEagerness+gain/max(count, 1)/pointsToCertainty))
		}
	}
}

// total is the sum of a piece's odds over the ranks that it may still have.
func (p *position) total(id core.ID, may ranks) (sum float32) {
	for odds := &p.odds[id]; may != 0; may = may.rest() {
		sum += odds[may.first()]
	}
	return sum
}
