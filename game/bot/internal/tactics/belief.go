package tactics

import (
	"slices"

	"dinotable/game"
	"dinotable/internal/skirmish"
)

// Odds gives each rank a chance, or a weight.
type Odds [skirmish.Ranks]float32

// Even weighs all ranks alike.
func Even() (odds Odds) {
	for rank := range odds {
		odds[rank] = 1
	}
	return odds
}

// Keep rules out the ranks that do not fit.
func (o *Odds) Keep(fits func(skirmish.Rank) bool) {
	for rank := range skirmish.Ranks {
		if !fits(rank) {
			o[rank] = 0
		}
	}
}

// normalise makes the weights add up to 1, and returns what they added up to.
func (o *Odds) normalise() (sum float32) {
	for _, weight := range o {
		sum += weight
	}
	for rank := 0; rank < len(o) && sum > 0; rank++ {
		o[rank] /= sum
	}
	return sum
}

// foe is an enemy piece, and what it may be.
type foe struct {
	skirmish.Piece
	at   game.Square
	odds Odds
}

func (m *Mind) kindOf(f *foe, rank skirmish.Rank) skirmish.Kind {
	if f.Rank == rank {
		return f.Kind
	}
	return m.Kind(rank)
}

// believe lists a side's pieces as foes.
func (m *Mind) believe(side game.Seat) {
	pool := m.Army
	for rank, count := range m.Lost[side] {
		pool[rank] -= count
	}
	var hidden []*Odds
	for at := range m.Pieces(side) {
		f := &foe{Piece: m.Board.At(at), at: at}
		if !m.Recalls {
			f.Kind = skirmish.Kind{Rank: skirmish.Unknown}
		}
		if f.Rank == skirmish.Unknown {
			f.odds, hidden = m.clueTo(f.Piece), append(hidden, &f.odds)
		} else {
			f.odds[f.Rank] = 1
			pool[f.Rank]--
		}
		m.foes = append(m.foes, f)
		m.foeAt.Put(at, f)
	}
	ghosts := slices.Clone(m.Ghosts)
	for len(ghosts) < int(m.Lost[side][skirmish.Unknown]) {
		ghosts = append(ghosts, Even())
	}
	for i := range ghosts {
		ghosts[i][skirmish.Flag] = 0
		hidden = append(hidden, &ghosts[i])
	}
	share(hidden, pool)
}

func (m *Mind) clueTo(piece skirmish.Piece) Odds {
	odds := Even()
	if m.Clue != nil && m.Recalls {
		odds = m.Clue(piece)
	}
	if piece.Moved && m.Recalls {
		odds.Keep(skirmish.Rank.Mobile)
	}
	return odds
}

// share scales the weights by turns, until each piece is one piece and each rank comes as often as the pool has it.
func share(pieces []*Odds, pool skirmish.Army) {
	const rounds = 6
	for range rounds {
		var sums Odds
		for _, odds := range pieces {
			for rank, weight := range odds {
				sums[rank] += weight
			}
		}
		for _, odds := range pieces {
			for rank, sum := range sums {
				if sum > 0 {
					odds[rank] *= float32(max(0, pool[rank])) / sum
				}
			}
			odds.normalise()
		}
	}
}

// FlagAtTheBack is the clue that a Flag is seldom near the front, for a game of two.
func (m *Mind) FlagAtTheBack(piece skirmish.Piece) Odds {
	odds, depth := Even(), piece.Origin.Row
	if piece.Side != 0 {
		depth = m.Opposite(piece.Origin).Row
	}
	odds[skirmish.Flag] = 1 / float32(1+20*int(depth)*int(depth))
	return odds
}
