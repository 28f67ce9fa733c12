package tactics

import (
	"math/bits"

	"dinotable/game"
	"dinotable/internal/skirmish"
)

// WorthAt is what the seat's own piece on a square is worth, with all that hangs on it.
func (m *Mind) WorthAt(at game.Square) float32 {
	return m.Worth[m.Board.At(at).Rank] + m.Stake.At(at)
}

func (m *Mind) hazard(of skirmish.Kind, at game.Square) float32 {
	if of.Rank == skirmish.Miner {
		return 0
	}
	return m.Hazard.At(at)
}

// fight is what an attack gains on average if the foe has some odds, and the chance that the attacker is left standing.
func (m *Mind) fight(from game.Square, f *foe, odds *Odds) (gain, stands float32) {
	const lesson = 0.12 // of a piece's worth, for finding out what it is
	ours, own := m.Board.At(from).Kind, m.WorthAt(from)
	hazard := m.hazard(ours, f.at)
	for rank := range skirmish.Ranks {
		chance := odds[rank]
		if chance == 0 {
			continue
		}
		spoils := m.Spoils*m.Worth[rank] + m.Stake.At(f.at)
		switch outcome := m.Fight(ours, m.kindOf(f, rank), f.at); {
		case outcome == game.AttackerWins && rank == skirmish.Flag:
			gain += chance * spoils
		case outcome == game.AttackerWins:
			gain, stands = gain+chance*(spoils+m.Glory-hazard*own), stands+chance*(1-hazard)
		case outcome == game.BothFall:
			gain += chance * (spoils - own)
		case f.Rank == skirmish.Unknown && m.Recalls:
			gain += chance * (lesson*m.Spoils*m.Worth[rank]*(1-chance) - own)
		default:
			gain -= chance * own
		}
	}
	return gain, stands
}

// eagerness is added to any attack, and grows until somebody makes one.
func (m *Mind) eagerness() float32 {
	const always, atLast = 3, 130
	return always + atLast*m.itch*m.itch
}

// attack is all that an attack is worth, with what may be done to the winner.
func (m *Mind) attack(from game.Square, f *foe, odds *Odds) float32 {
	const secret = 0.06 // of a piece's worth
	gain, stands := m.fight(from, f, odds)
	if m.Plans && !m.Blind && !m.Board.At(from).Seen {
		gain -= stands * secret * m.Worth[m.Board.At(from).Rank]
	}
	return gain + m.eagerness() - stands*m.danger(from, f.at, !m.Blind)
}

// danger is what the piece on one square stands to lose on another, to the worst of the enemies that could strike there.
func (m *Mind) danger(from, at game.Square, shown bool) (worst float32) {
	const ifSeen, ifHidden = 0.9, 0.45 // that an enemy who would win attacks
	if m.Caution == 0 {
		return 0
	}
	piece, own := m.Board.At(from), m.WorthAt(from)
	dares := float32(ifHidden)
	if shown || piece.Seen {
		dares = ifSeen
	}
	for threats := m.threats.At(at); threats != 0; threats &= threats - 1 {
		f, loss := m.foes[bits.TrailingZeros64(threats)], float32(0)
		for rank := range skirmish.Ranks {
			if f.at == at || f.odds[rank] == 0 || !rank.Mobile() || rank == skirmish.Cannon && f.Rank != rank {
				continue
			}
			theirs := m.kindOf(f, rank)
			switch outcome := m.Fight(theirs, piece.Kind, at); {
			case outcome == game.BothFall, outcome == game.AttackerWins && m.avenged(from, at, theirs):
				loss += f.odds[rank] * max(0, own-m.Spoils*m.Worth[rank])
			case outcome == game.AttackerWins:
				loss += f.odds[rank] * own
			}
		}
		worst = max(worst, loss)
	}
	return worst * dares * m.Caution * (1 - m.itch)
}

// avenged reports whether an enemy that took a square would be lost there in turn.
func (m *Mind) avenged(mover, at game.Square, enemy skirmish.Kind) bool {
	if !m.Plans || m.Shelter.At(at) && enemy.Rank != skirmish.Miner {
		return m.Plans
	}
	for next := range m.Steps(at) {
		guard := m.Board.At(next)
		if next != mover && guard.BelongsTo(m.Seat) && guard.Rank.Mobile() && guard.Rank != skirmish.Cannon && m.Fight(guard.Kind, enemy, at) != game.DefenderWins {
			return true
		}
	}
	return false
}

// Curiosity is what it is worth to the pieces beside an enemy to learn which class its rank is in.
func Curiosity[C comparable](m *Mind, at game.Square, classOf func(skirmish.Rank) C) (best float32) {
	f := m.foeAt.At(at)
	for from := range m.Steps(at) {
		if piece := m.Board.At(from); !piece.BelongsTo(m.Seat) || !piece.Rank.Mobile() {
			continue
		}
		informed, asked := float32(0), map[C]bool{}
		for rank := range skirmish.Ranks {
			if class := classOf(rank); f.odds[rank] > 0 && !asked[class] {
				odds := f.odds
				odds.Keep(func(other skirmish.Rank) bool { return classOf(other) == class })
				asked[class] = true
				informed += odds.normalise() * max(0, m.attack(from, f, &odds))
			}
		}
		best = max(best, informed-max(0, m.attack(from, f, &f.odds)))
	}
	return best
}
