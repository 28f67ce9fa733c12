// Package legendsbot owns what the computer knows of Legends: what a power is worth, and when to use Vision and a second attack.
package legendsbot

import (
	"dinotable/game"
	"dinotable/game/bot/internal/tactics"
	"dinotable/game/legends"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

// Lore is a tactics.Lore.
func Lore(m *tactics.Mind, view *legends.View, _ []game.Event) tactics.Scorer {
	const gift = 0.15 // of a piece's worth, for a dealt power
	m.Clue = m.FlagAtTheBack
	m.GuardFlag()
	for at := range m.Pieces(m.Seat) {
		if piece := m.Board.At(at); skirmish.Gifted(piece.Rank) && piece.Power != skirmish.NoPower {
			m.Stake.Put(at, gift*m.Worth[piece.Rank])
		}
	}
	return func(deed skirmish.Deed) (float32, roster.Reason) {
		switch deed.Verb {
		case skirmish.Pass:
			return 0, "no_second_attack"
		case skirmish.See:
			return vision(m, deed.Move), "use_vision"
		}
		score, why := m.Weigh(deed.Move)
		if view.Again {
			why = "second_attack"
		}
		return score, why
	}
}

// vision serves the pieces beside the enemy now and others later, and costs the seer its own secret.
func vision(m *tactics.Mind, look game.Move) float32 {
	const pointless, trusted, secret, lasting = -20, 0.9, 0.1, 5
	if !m.Recalls || m.Board.At(look.To).Rank != skirmish.Unknown {
		return pointless
	}
	gain := trusted * tactics.Curiosity(m, look.To, func(rank skirmish.Rank) skirmish.Rank { return rank })
	if seer := m.Board.At(look.From); !seer.Seen {
		gain -= secret * m.Worth[seer.Rank]
	}
	return gain + lasting
}
