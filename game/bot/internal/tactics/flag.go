package tactics

import (
	"dinotable/game"
	"dinotable/internal/skirmish"
)

// GuardFlag puts a price on each enemy that nears the seat's Flag.
func (m *Mind) GuardFlag() {
	const price, atTheDoor = 400, 800
	for flag := range m.Pieces(m.Seat) {
		if m.Board.At(flag).Rank != skirmish.Flag {
			continue
		}
		m.flag = &flag
		for at := range m.Pieces(m.Seat.Opponent()) {
			switch away := float32(at.Distance(flag)); {
			case away == 1 && m.Recalls:
				m.Stake.Put(at, atTheDoor)
			case m.Plans && m.Board.At(at).Moved:
				m.Stake.Put(at, price/(away*away))
			}
		}
	}
}

// shielding is what a move does to close the ways to the seat's Flag, or to open them.
func (m *Mind) shielding(move game.Move) float32 {
	if !m.Plans || m.flag == nil {
		return 0
	}
	before, mover, target := m.exposure(), m.Board.At(move.From), m.Board.At(move.To)
	m.Board.Put(move.From, skirmish.Piece{})
	if target.Empty() { // a fight may leave either there
		m.Board.Put(move.To, mover)
	}
	after := m.exposure()
	m.Board.Put(move.From, mover)
	m.Board.Put(move.To, target)
	return (before - after) * (1 - m.itch)
}

// exposure is what the Flag stands to lose to a run, and to each enemy that could force one of its sides.
func (m *Mind) exposure() (loss float32) {
	const run, knock, near = 900, 400, 4
	for _, step := range game.Directions() {
		door := m.flag.Plus(step)
		if !m.Ground(door).Open() || m.Shelter.At(door) {
			continue
		}
		at := door
		for m.Ground(at).Open() && m.Board.At(at).Empty() && !m.Shelter.At(at) {
			at = at.Plus(step)
		}
		if at != door && m.Ground(at).Open() && m.foeAt.At(at) != nil && !m.Shelter.At(at) {
			loss += run * m.foeAt.At(at).odds[skirmish.Scout]
		}
		for _, f := range m.foes {
			if away := float32(f.at.Distance(door)); f.Moved && away > 0 && away <= near {
				loss += knock * m.forces(f, door) / (away * away)
			}
		}
	}
	return loss
}

// forces is the chance that a foe gets onto a square.
func (m *Mind) forces(f *foe, door game.Square) (chance float32) {
	guard := m.Board.At(door)
	for rank := skirmish.Spy; rank <= skirmish.Marshal; rank++ {
		if f.odds[rank] > 0 && (!guard.BelongsTo(m.Seat) || m.Fight(m.kindOf(f, rank), guard.Kind, door) == game.AttackerWins) {
			chance += f.odds[rank]
		}
	}
	return chance
}
