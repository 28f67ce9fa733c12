package search

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

const (
	// lure is the share counted of what an enemy would lose by attacking blind.
	lure = 0.5
	// caution makes a loss to a piece that has never moved dearer, since that one can wait for a cheaper attacker.
	caution = 0.7
	// longShot is the share counted of a Flag that is all but certain not to be there.
	longShot = 0.2
	// suspicion allows for hidden enemies being where they are for a reason.
	suspicion = 1.22
)

// spoils is what the seat gains by a fight between its own piece and an enemy
// of some rank, and whether each is left standing.
func (p *position) spoils(own, enemy core.ID, rank classic.Rank, attacking bool) (gain score, ownLives, enemyLives bool) {
	mine, theirs, ownRank := &p.prices[p.seat&1], &p.prices[p.enemy&1], p.pieces[own].may.first()
	if attacking {
		outcome := p.outcome[ownRank][rank]
		ownLives, enemyLives = outcome == game.AttackerWins, outcome == game.DefenderWins
	} else {
		outcome := p.outcome[rank][ownRank]
		ownLives, enemyLives = outcome == game.DefenderWins, outcome == game.AttackerWins
	}
	if !p.pieces[own].seen {
		gain -= mine.Secret[ownRank]
	}
	if !p.pieces[enemy].seen {
		gain += theirs.Secret[rank]
	}
	switch {
	case ownLives:
	case ownRank == classic.Flag:
		gain -= p.aim * mine.Life[ownRank]
	case ownRank == classic.Bomb:
		gain -= mine.Life[ownRank] + p.bounty[own]
	default:
		gain -= mine.Life[ownRank]
	}
	if !enemyLives {
		if gain += theirs.Life[rank]; rank == classic.Bomb {
			gain += p.bounty[enemy]
		}
	}
	return gain, ownLives, enemyLives
}

// revenge is what the seat wins back from an enemy that has shown its rank by
// winning on a square. An enemy left beside the Flag takes it.
func (p *position) revenge(at core.Square, rank classic.Rank, fallen core.Square) (best score) {
	mine, theirs, stopped := &p.prices[p.seat&1], &p.prices[p.enemy&1], false
	for friends := core.Only(at).Grown().And(p.Pieces[p.seat&1]).And(p.Soldiers).Without(core.Only(fallen)); friends.Any(); {
		friend := &p.pieces[p.At(friends.Pop())]
		avenger := friend.may.first()
		outcome := p.outcome[avenger][rank]
		if outcome == game.DefenderWins {
			continue
		}
		gain := theirs.Life[rank]
		if outcome == game.BothFall {
			gain -= mine.Life[avenger]
		}
		if !friend.seen {
			gain -= mine.Secret[avenger]
		}
		best, stopped = max(best, gain*friend.presence), true
	}
	if !stopped && at != p.flag && p.gates.Has(at) && rank.Soldier() {
		return -0.7 * p.aim * mine.Life[classic.Flag]
	}
	return best
}

// menace is what an enemy may expect of attacking one of the seat's pieces.
type menace struct {
	gain           score
	attacks, kills float32 // chances
	sparing        ranks   // the ranks that would leave the piece alone
}

// menace reckons with an enemy who knows his own rank. Against a piece that he
// has seen he attacks only if it pays; against a hidden one he can but guess.
func (p *position) menace(enemy, own core.ID, at, left core.Square) (m menace) {
	attacker, defender := &p.pieces[enemy], &p.pieces[own]
	eagerness, flag := &p.eagerness[0], defender.may.first() == classic.Flag
	if defender.moved {
		eagerness = &p.eagerness[1]
	}
	var total float32
	for may := attacker.may; may != 0; may = may.rest() {
		rank := may.first()
		odds := p.odds[enemy][rank]
		if total += odds; !rank.Soldier() {
			m.sparing |= 1 << rank
			continue
		}
		gain, ownLives, enemyLives := p.spoils(own, enemy, rank, false)
		if enemyLives {
			gain += p.revenge(at, rank, left)
		}
		switch {
		case flag:
			odds *= max(0.8, eagerness[rank])
		case !defender.seen:
			if odds *= eagerness[rank]; gain > 0 {
				gain *= lure
			}
		case gain >= 0:
			m.sparing |= 1 << rank
			continue
		}
		m.gain, m.attacks = m.gain-odds*gain, m.attacks+odds
		if !ownLives {
			m.kills += odds
		}
	}
	presence := attacker.presence / total
	m.gain, m.attacks, m.kills = suspicion*m.gain*presence*defender.presence, m.attacks/total, m.kills*presence
	return m
}

// branch is one way in which an attack by the seat may end.
type branch struct {
	may    ranks
	odds   float32
	spoils score // times the odds, as is sequel
	sequel score // what the very next move will add
}

// branches holds a branch for each outcome.
type branches [game.BothFall + 1]branch

func (b *branches) expected() (gain score) {
	for i := range b {
		gain += b[i].spoils + b[i].sequel
	}
	return gain
}

func (b *branches) likeliest() game.Outcome {
	// The risks that lie deep, such as being cut off, come after a win.
	const preference = 1.3
	best, odds := game.AttackerWins, b[game.AttackerWins].odds*preference
	for _, outcome := range [...]game.Outcome{game.DefenderWins, game.BothFall} {
		if b[outcome].odds > odds {
			best, odds = outcome, b[outcome].odds
		}
	}
	return best
}

// foresee sorts the ends of an attack by the seat. The piece need not be
// beside its target yet.
func (p *position) foresee(from, to core.Square, b *branches) {
	*b = branches{}
	own, enemy := p.At(from), p.At(to)
	attacker, may := &p.pieces[own], p.pieces[enemy].may
	total := p.total(enemy, may)
	for ; may != 0; may = may.rest() {
		rank := may.first()
		odds, end := p.odds[enemy][rank]/total, &b[p.outcome[attacker.may.first()][rank]]
		gain, _, enemyLives := p.spoils(own, enemy, rank, true)
		switch {
		case enemyLives && !p.pieces[enemy].moved:
			gain -= caution * min(1, 2*p.prospects) * p.prices[p.seat&1].Life[attacker.may.first()]
		case rank == classic.Flag && odds > 0.99:
			gain = victory
		case rank == classic.Flag: // a long shot can wait
			gain *= longShot + (1-longShot)*odds
		}
		end.may, end.odds, end.spoils = end.may|1<<rank, end.odds+odds, end.spoils+odds*gain
		if enemyLives {
			end.sequel += odds * max(0, p.revenge(to, rank, from))
		}
	}
	if won := &b[game.AttackerWins]; won.odds > 0 && won.may != 1<<classic.Flag {
		before := *attacker
		attacker.seen, attacker.moved, attacker.presence = true, true, 1
		var worst score
		for guards := core.Only(to).Grown().Without(core.Only(to)).And(p.Pieces[p.enemy&1]); guards.Any(); {
			worst = max(worst, p.menace(p.At(guards.Pop()), own, to, from).gain)
		}
		won.sequel, *attacker = -won.odds*worst, before
	}
}
