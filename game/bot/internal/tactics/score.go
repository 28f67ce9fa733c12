package tactics

import (
	"dinotable/game"
	"dinotable/internal/march"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

// Win is the score of an action that ends the game well.
const Win = 100_000

// aim is what a piece would do best to go towards.
type aim struct {
	goal game.Square
	pull float32 // what a step towards it is worth
	why  roster.Reason
}

func (m *Mind) aimOf(from game.Square) *aim {
	if known := m.aims.At(from); known != nil {
		return known
	}
	best := &aim{goal: from, why: "classic_develops"}
	consider := func(goal game.Square, value float32, why roster.Reason) {
		const stride, head = 0.6, 3 // a goal loses half its pull in so many steps
		if away := m.Away(from, goal); away < far && stride*value/(away+head) > best.pull {
			best = &aim{goal, stride * value / (away + head), why}
		}
	}
	for _, f := range m.foes {
		if m.Away(from, f.at) == far {
			continue
		}
		gain, _ := m.fight(from, f, &f.odds)
		if f.Moved && gain > 0 { // it can run, and a long chase shows that it does
			gain *= 1 - m.itch
		}
		switch gain += m.eagerness(); {
		case m.Stake.At(f.at) > m.Worth[skirmish.Captain]:
			consider(f.at, gain, "head_off")
		case f.Rank != skirmish.Unknown && m.Fight(m.Board.At(from).Kind, f.Kind, f.at) == game.AttackerWins:
			consider(f.at, gain, "classic_hunts")
		default:
			consider(f.at, gain, "classic_develops")
		}
	}
	for _, lure := range m.Lures {
		if value := lure.Value(from); value > 0 {
			consider(lure.At, value, lure.Why)
		}
	}
	m.aims.Put(from, best)
	return best
}

// Danger is what the piece on a square stands to lose by staying there.
func (m *Mind) Danger(at game.Square) float32 { return m.danger(at, at, false) }

// Weigh scores a move or an attack, and says what speaks for it most.
func (m *Mind) Weigh(move game.Move) (score float32, why roster.Reason) {
	piece, escaped := m.Board.At(move.From), m.Danger(move.From)
	score = m.shielding(move)
	for at := move.From; piece.Power == skirmish.Charge && march.Straight(move) && at.Distance(move.To) > 1; {
		at = march.Towards(at, move.To)
		score -= m.hazard(piece.Kind, at) * m.WorthAt(move.From)
	}
	if f := m.foeAt.At(move.To); f != nil {
		return score + m.attack(move.From, f, &f.odds) + escaped, m.whyAttack(move.From, f)
	}
	const mostSteps, trick = 2, 0.05 // of a piece's worth, for showing it by a power
	shows := !m.Adjoins(move)
	if shows && m.Plans && !piece.Seen {
		score -= trick * m.Worth[piece.Rank]
	}
	aim := m.aimOf(move.From)
	nearer := m.Away(move.From, aim.goal) - m.Away(move.To, aim.goal)
	gained, safer := aim.pull*max(-1, min(nearer, mostSteps)), escaped-m.danger(move.From, move.To, shows)
	if why = aim.why; safer > max(0, gained) {
		why = "classic_escapes"
	} else if gained <= 0 {
		why = "classic_develops"
	}
	return score + gained + safer - m.hazard(piece.Kind, move.To)*max(0, m.WorthAt(move.From)-m.eagerness()), why
}

func (m *Mind) whyAttack(from game.Square, f *foe) roster.Reason {
	const likely = 0.6
	switch _, stands := m.fight(from, f, &f.odds); {
	case m.Board.At(from).Rank == skirmish.Cannon:
		return "fire_cannon"
	case m.Stake.At(f.at) > m.Worth[skirmish.Captain]:
		return "head_off"
	case f.Rank == skirmish.Unknown && stands > likely:
		return "probably_weaker"
	case f.Rank == skirmish.Unknown:
		return "worth_a_try"
	case stands > 0:
		return "classic_beats"
	case m.Fight(m.Board.At(from).Kind, f.Kind, f.at) == game.BothFall:
		return "classic_trades"
	}
	return "worth_a_try"
}
