// Package electronicbot owns what the computer knows of Electronic: what fights and probes tell of a rank, and where mines may lie.
package electronicbot

import (
	"dinotable/game"
	"dinotable/game/bot/internal/tactics"
	"dinotable/game/electronic"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

// Lore is a tactics.Lore.
func Lore(m *tactics.Mind, view *electronic.View, events []game.Event) tactics.Scorer {
	diary := read(m, events)
	m.Clue = func(piece skirmish.Piece) tactics.Odds { return diary.clue(piece, view) }
	for _, piece := range diary.fallen {
		m.Ghosts = append(m.Ghosts, m.Clue(piece))
	}
	m.GuardFlag()
	markMines(m, view, diary)
	return func(deed skirmish.Deed) (float32, roster.Reason) {
		if deed.Verb == skirmish.Probe {
			return probe(m, view, deed.To), "probe_first"
		}
		score, why := m.Weigh(deed.Move)
		if m.Board.At(deed.From).Rank == skirmish.Miner && m.Board.At(deed.To).Empty() && m.Hazard.At(deed.To) == 1 {
			return score + clearing, "clear_mine"
		}
		return score, why
	}
}

// clearing is what a known mine is worth to be rid of.
const clearing = 14

func probe(m *tactics.Mind, view *electronic.View, at game.Square) float32 {
	const pointless, trusted, lasting = -20, 0.9, 12 // the answer serves other pieces too, later
	if !m.Recalls || view.Bands.At(m.Board.At(at).Origin) != electronic.Unasked {
		return pointless
	}
	return trusted*tactics.Curiosity(m, at, electronic.BandOf) + lasting
}

// markMines spreads the enemy's hidden mines evenly over the squares of its camp that nobody has tried.
func markMines(m *tactics.Mind, view *electronic.View, diary *diary) {
	enemy, hidden := m.Seat.Opponent(), view.Rules.Mines-diary.defused
	var untried []game.Square
	for _, at := range new(electronic.Setup).Camp(&m.Field, enemy) {
		switch {
		case m.Tokens.At(at).Has(enemy):
			hidden--
			m.Hazard.Put(at, 1)
			m.Lures = append(m.Lures, tactics.Lure{At: at, Why: "clear_mine", Value: func(from game.Square) float32 {
				if m.Board.At(from).Rank == skirmish.Miner {
					return clearing
				}
				return 0
			}})
		case !diary.trodden.At(at):
			untried = append(untried, at)
		}
	}
	for _, at := range untried {
		const unsure = 0.9 // one of them holds the Flag
		if m.Recalls {
			m.Hazard.Put(at, min(unsure, float32(max(0, hidden))/float32(len(untried))))
		}
	}
	for _, at := range m.TokensOf(m.Seat) {
		m.Shelter.Put(at, true)
	}
}
