package faceoff

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/guide"
	"dinotable/game"
	"dinotable/widgets"
)

// Verdict pictures a fight, with a tick on whoever stays and a stop sign on whoever leaves.
func Verdict(attacker, defender widgets.Piece, outcome game.Outcome) guide.Strip {
	judged := func(piece widgets.Piece, stays bool) widgets.Look {
		if stays {
			return guide.Allowed(piece)
		}
		return guide.Barred(piece)
	}
	return guide.Strip{judged(attacker, outcome == game.AttackerWins), guide.Against, judged(defender, outcome == game.DefenderWins)}
}

// Facing finds one of a side's pieces that stands next to one of the other's. It knows no ranks, so it betrays none.
func Facing(grid game.Grid, side game.Seat, holds func(game.Square, game.Seat) bool) (_ game.Move, found bool) {
	for from := range grid.Squares() {
		for to := range grid.Neighbours(from) {
			if holds(from, side) && holds(to, side.Opponent()) {
				return game.Move{From: from, To: to}, true
			}
		}
	}
	return game.Move{}, false
}

// AttackTip shows that a piece may move onto the hidden one that it faces.
func AttackTip(own, hidden widgets.Piece, move game.Move) coach.Tip {
	return coach.Tip{Name: "attack", Picture: guide.Strip{own, guide.Against, hidden}, Places: coach.Squares(move.To, move.From)}
}

// RepeatTip shows that a piece may not go back and forth once more.
func RepeatTip(at game.Square) coach.Tip {
	return coach.Tip{Name: "repeat", Picture: guide.Strip{guide.Ahead, guide.Back, guide.Barred(guide.Ahead)}, Places: coach.Squares(at)}
}
