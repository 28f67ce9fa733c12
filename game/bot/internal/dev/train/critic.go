package train

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// The critic says how a game stands, so that a move can be blamed long before the result is known.
// It sees both armies, which makes it surer. It never chooses a move, and is not shipped.
var criticLayout neural.Layout

const ranks = int(classic.Unknown)

// Most have a table for the side on turn, and one for the other.
var (
	inPiece    = criticLayout.Block(ranks*belief.Exposures, classic.Size, 2)
	inMeeting  = criticLayout.Block(ranks*4, 3, 2) // by the weaker's rank, and which of the two are seen
	inPeers    = criticLayout.Block(ranks, 3)
	inSiege    = criticLayout.Block(9*7, 2, 2)
	inDecoys   = criticLayout.Block(11, 2, 2)
	inFound    = criticLayout.Block(11, 2)
	inSoldiers = criticLayout.Block(11, 2)
	inQuiet    = criticLayout.Block(16, 2)
	inSeated   = criticLayout.Block(int(temperaments), 2, 2) // and whether he searches
	inLead     = criticLayout.Block(neural.GaugeCells)
	inBest     = criticLayout.Block(neural.GaugeCells)
)

// The critic's outputs.
const (
	outLead      = iota // what it adds to the lead in material
	outOwnCost          // what standing still will yet cost the side on turn
	outOtherCost        // and the other side
	outSwing            // the log of how far things will turn out from what it expects
)

type placed struct {
	classic.Piece
	at game.Square
}

// describeTruth tells the critic of a position that the side on turn has looked at.
func (t *table) describeTruth(truth *classic.Board, m *mind.Mind) (_ neural.Inputs, calm bool) {
	const safe, slight = 4, 40 // steps from a Flag, and points
	calm = true
	in := make(neural.Inputs, 0, 2*len(m.Picture.Pieces))
	armies := [2][]placed{t.armies[0][:0], t.armies[1][:0]}
	for _, known := range m.Picture.Pieces {
		piece, side := placed{truth.At(known.At.Place()), known.At.Place()}, neural.Bit(known.Side != m.Picture.Seat)
		armies[side] = append(armies[side], piece)
		in.Set(inPiece.At3(belief.Exposures*int(piece.Rank)+known.Exposure(), classic.Depth(piece.Side, piece.at), side))
		if side == 1 && piece.Rank == classic.Flag {
			t.flagFound[m.Picture.Seat] = known.Odds[classic.Flag]
		}
	}
	t.armies = armies
	describeMeetings(&in, armies, &t.rules)
	for side := range armies {
		seat := m.Picture.Seat ^ game.Seat(side)
		calm = describeSiege(&in, armies[side], armies[1-side], side) > safe && calm
		in.Set(inFound.At2(int(10*t.flagFound[seat]), side))
		in.Set(inSoldiers.At2(neural.Roughly(m.Prices.Forces[side].Soldiers()), side))
		in.Set(inSeated.At3(int(t.seats[seat].temperament()), side, neural.Bit(t.seats[seat].searches)))
	}
	best := search.BestGlance(m.Options)
	in.Set(inQuiet.At2(neural.Roughly(len(m.Picture.Quiet)), neural.Bit(t.rules.TwoSquares > 0)))
	in.Gauge(inLead, 4*m.Prices.Lead)
	in.Gauge(inBest, best/10)
	return in, calm && max(best, -best) < slight
}

func describeMeetings(in *neural.Inputs, armies [2][]placed, rules *classic.Rules) {
	const near = 3
	for _, own := range armies[0] {
		for i := 0; i < len(armies[1]) && own.Rank.Soldier(); i++ {
			other := armies[1][i]
			steps := own.at.Distance(other.at)
			if steps > near || !other.Rank.Soldier() || (!own.Moved && !other.Moved) {
				continue
			}
			if own.Rank == other.Rank {
				in.Set(inPeers.At2(int(own.Rank), steps-1))
			}
			for side, pair := range [2][2]placed{{own, other}, {other, own}} {
				if rules.Fight(pair[0].Rank, pair[1].Rank) == game.AttackerWins {
					in.Set(inMeeting.At3(4*int(pair[1].Rank)+2*neural.Bit(pair[0].Seen)+neural.Bit(pair[1].Seen), steps-1, side))
				}
			}
		}
	}
}

// describeSiege tells of the race between whoever could take a side's Flag and whoever could stop him, and returns his steps.
func describeSiege(in *neural.Inputs, own, enemies []placed, side int) int {
	const far = 2 * classic.Size
	var flag game.Square
	decoys, gates := 0, 0
	for _, piece := range own {
		if decoys += neural.Bit(!piece.Moved && !piece.Seen); piece.Rank == classic.Flag {
			flag = piece.at
		}
	}
	for range classic.Grid().Neighbours(flag) {
		gates++
	}
	for _, piece := range own {
		gates -= neural.Bit(piece.Rank == classic.Bomb && piece.at.Distance(flag) == 1)
	}
	steps, guard, intruder := far, far, classic.Marshal
	for _, enemy := range enemies {
		if enemy.Rank.Soldier() && (gates > 0 || enemy.Rank == classic.Miner) && enemy.at.Distance(flag) < steps {
			steps, intruder = enemy.at.Distance(flag), enemy.Rank
		}
	}
	for _, piece := range own {
		if piece.Rank.Soldier() && piece.Rank >= intruder {
			guard = min(guard, piece.at.Distance(flag))
		}
	}
	in.Set(inSiege.At3(7*neural.Roughly(steps)+max(0, min(6, (steps-guard+7)/2)), neural.Bit(gates == 0), side))
	in.Set(inDecoys.At3(neural.Roughly(decoys), neural.Bit(gates == 0), side))
	return steps
}
