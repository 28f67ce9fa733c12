package electronicbot

import (
	"dinotable/game"
	"dinotable/game/bot/internal/tactics"
	"dinotable/game/electronic"
	"dinotable/internal/march"
	"dinotable/internal/skirmish"
)

// diary is what the events have told a seat of its enemy.
type diary struct {
	*tactics.Mind
	ruledOut skirmish.Plane[[skirmish.Ranks]bool] // by the square on which each piece began
	fallen   []skirmish.Piece                     // unseen
	trodden  skirmish.Plane[bool]                 // by the seat's own pieces
	defused  int
}

func read(m *tactics.Mind, events []game.Event) *diary {
	d := &diary{Mind: m}
	for _, event := range events {
		switch event := event.(type) {
		case skirmish.Moved:
			d.tread(event.Piece, event.Move)
		case skirmish.Fought:
			d.fight(event)
		case electronic.Tripped:
			if event.Defused && event.Piece.Side == m.Seat {
				d.defused++
			} else if !event.Defused {
				d.ruleOut(event.Piece, func(rank skirmish.Rank) bool { return rank == skirmish.Miner })
				d.bury(event.Piece)
			}
		}
	}
	return d
}

func (d *diary) tread(piece skirmish.Piece, move game.Move) {
	for at := move.From; at != move.To && piece.Side == d.Seat; {
		at = march.Towards(at, move.To)
		d.trodden.Put(at, true)
	}
}

func (d *diary) fight(e skirmish.Fought) {
	d.ruleOut(e.Defender, func(rank skirmish.Rank) bool { return d.Fight(e.Attacker.Kind, d.Kind(rank), e.To) != e.Outcome })
	d.ruleOut(e.Attacker, func(rank skirmish.Rank) bool { return d.Fight(d.Kind(rank), e.Defender.Kind, e.To) != e.Outcome })
	if e.Outcome == game.AttackerWins {
		d.tread(e.Attacker, e.Move)
	} else {
		d.tread(e.Attacker, game.Move{From: e.From, To: march.Towards(e.To, e.From)})
		d.bury(e.Attacker)
	}
	if e.Outcome != game.DefenderWins {
		d.bury(e.Defender)
	}
}

func (d *diary) ruleOut(piece skirmish.Piece, impossible func(skirmish.Rank) bool) {
	for rank := skirmish.Spy; rank <= skirmish.Flag && piece.Rank == skirmish.Unknown; rank++ {
		if impossible(rank) {
			d.ruledOut[piece.Origin.Row][piece.Origin.Col][rank] = true
		}
	}
}

func (d *diary) bury(piece skirmish.Piece) {
	if piece.Rank == skirmish.Unknown && d.Recalls {
		d.fallen = append(d.fallen, piece)
	}
}

func (d *diary) clue(piece skirmish.Piece, view *electronic.View) tactics.Odds {
	odds, band, ruledOut := d.FlagAtTheBack(piece), view.Bands.At(piece.Origin), d.ruledOut.At(piece.Origin)
	odds.Keep(func(rank skirmish.Rank) bool {
		onMine := rank == skirmish.Flag && view.Tokens.At(piece.Origin) != 0
		return !ruledOut[rank] && !onMine && (band == electronic.Unasked || band == electronic.BandOf(rank))
	})
	return odds
}
