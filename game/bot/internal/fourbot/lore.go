// Package fourbot owns what the computer knows of Four: the race of the flags, the tower's key, partners and recruits.
package fourbot

import (
	"dinotable/game"
	"dinotable/game/bot/internal/tactics"
	"dinotable/game/four"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

// race is a mind that knows how near each player is to winning.
type race struct {
	*tactics.Mind
	view  *four.View
	flags [skirmish.MostSeats]game.Square
}

// Lore is a tactics.Lore.
func Lore(m *tactics.Mind, view *four.View, _ []game.Event) tactics.Scorer {
	r := &race{Mind: m, view: view}
	if m.Spoils, m.Glory = 0.6, 8; m.Teams { // among several rivals, a trade helps those who look on
		m.Spoils = 1
	}
	if r.lacks(m.Seat) > 0 {
		m.Glory = 30
	}
	for side := range game.Seat(m.Seats) {
		r.flags[side] = m.TokensOf(side)[0]
		r.stake(side)
	}
	r.lure()
	return r.score
}

// lacks counts the fights that a player must still win for the tower's key.
func (r *race) lacks(side game.Seat) int { return max(0, r.view.Rules.TowerKey-r.Wins[side]) }

// carrying reports whether one of a player's own pieces has her flag.
func (r *race) carrying(side game.Seat) bool { return r.Board.At(r.flags[side]).BelongsTo(side) }

// toGo counts the steps from a space to the tower, were nothing in the way.
func (r *race) toGo(from game.Square) float32 {
	if from == r.Gate() {
		return 1
	}
	across, along := max(from.Col-r.Keep.Col, r.Keep.Col-from.Col), max(from.Row-r.Keep.Row, r.Keep.Row-from.Row)
	return float32(max(0, across-1) + max(0, along-1) + 1)
}

// stake puts a price on whoever bears a side's flag.
func (r *race) stake(side game.Seat) {
	const ownFlag, aboutToWin = 120, 4000
	at, friendly := r.flags[side], side == r.Seat || side == r.Partner(r.Seat)
	price := float32(0)
	switch steps := r.toGo(at) + 2*float32(r.lacks(side)); {
	case r.Board.At(at).Empty():
	case friendly && r.carrying(side):
		price = ownFlag
	case friendly || !r.carrying(side):
		if friendly != r.Board.At(at).BelongsTo(r.Seat) { // ours to win back, or theirs to keep from them
			price = 2 * ownFlag
		}
	case r.Recalls || steps == 1:
		price = aboutToWin / (steps * steps * steps)
	}
	r.Stake.Put(at, r.Stake.At(at)+price)
}

func (r *race) lure() {
	const toWin, toFetch, toBlock = 700, 400, 120
	flag := r.flags[r.Seat]
	if r.carrying(r.Seat) && r.lacks(r.Seat) == 0 {
		r.Lures = append(r.Lures, tactics.Lure{At: r.Gate(), Why: "to_the_tower", Value: func(from game.Square) float32 {
			if from == flag {
				return toWin
			}
			return 0
		}})
	}
	if r.Board.At(flag).Empty() {
		r.Lures = append(r.Lures, tactics.Lure{At: flag, Why: "fetch_flag", Value: func(game.Square) float32 { return toFetch }})
	}
	if r.Plans && r.rivalRuns() && r.Board.At(r.Gate()).Empty() {
		r.Lures = append(r.Lures, tactics.Lure{At: r.Gate(), Why: "hold_the_ring", Value: func(from game.Square) float32 {
			return min(toBlock, r.Worth[r.Board.At(from).Rank])
		}})
	}
}

// rivalRuns reports whether an enemy has her key and her flag, while the seat's own side has not both.
func (r *race) rivalRuns() (runs bool) {
	for side := range game.Seat(r.Seats) {
		if r.carrying(side) && r.lacks(side) == 0 {
			if side == r.Seat || side == r.Partner(r.Seat) {
				return false
			}
			runs = true
		}
	}
	return runs
}

func (r *race) score(deed skirmish.Deed) (float32, roster.Reason) {
	const eager = 0.8 // a recruit can wait for what cannot
	switch {
	case deed.Verb == skirmish.Recruit:
		return eager * r.Worth[deed.Rank], "call_recruit"
	case deed.Verb == skirmish.Hand:
		return r.hand(deed.Move), "pass_the_flag"
	case deed.To == r.Keep:
		return tactics.Win, "to_the_tower"
	}
	score, why := r.Weigh(deed.Move)
	return score + r.makeWay(deed.Move), why
}

// makeWay is what a move does for the seat's own bearer and recruits, besides its own ends.
func (r *race) makeWay(move game.Move) (gain float32) {
	const ring, path, barracks = 150, 25, 20
	for side := range game.Seat(r.Seats) {
		flag := r.flags[side]
		if side != r.Seat && side != r.Partner(r.Seat) || !r.carrying(side) || r.lacks(side) > 0 {
			continue
		}
		blocks := func(at game.Square) float32 {
			switch {
			case at == r.Gate():
				return ring / r.toGo(flag)
			case r.Adjoins(game.Move{From: flag, To: at}) && r.toGo(at) < r.toGo(flag):
				return path
			}
			return 0
		}
		if move.From != flag {
			gain += blocks(move.From) - blocks(move.To)
		} else if move.To == r.Gate() {
			gain += ring
		}
	}
	if r.Recruits[r.Seat] > 0 && move.From == four.Barracks(r.Seat) {
		gain += barracks
	}
	return gain
}

// hand gives the seat's flag to a stronger piece, or a step nearer the tower, and a partner's flag back to her.
func (r *race) hand(move game.Move) float32 {
	const pointless, stride, giveBack = -30, 50, 200
	flags, giver, taker := r.Tokens.At(move.From), r.Board.At(move.From), r.Board.At(move.To)
	switch {
	case taker.Side != r.Seat && flags.Has(taker.Side) && !flags.Has(r.Seat):
		return giveBack
	case taker.Side != r.Seat || !flags.Has(r.Seat):
		return pointless
	}
	gain := (r.guards(taker.Rank) - r.guards(giver.Rank)) / 4
	if r.lacks(r.Seat) == 0 {
		return gain + stride*(r.toGo(move.From)-r.toGo(move.To)) - 1
	}
	return r.Danger(move.From) - 2*r.Danger(move.To) + pointless
}

// guards is how well a rank keeps a flag.
func (r *race) guards(rank skirmish.Rank) float32 {
	if rank == skirmish.Cannon || rank == skirmish.Spy {
		return 0
	}
	return r.Worth[rank]
}
