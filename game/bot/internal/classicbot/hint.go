package classicbot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

// Hint says what Hard would do, and why.
func Hint(ctx context.Context, d roster.Decision[classic.View]) (game.Action, roster.Reason) {
	view := &d.View
	switch {
	case view.Rescuing && len(view.Rescuable) == 0:
		return classic.Pass, "classic_passes"
	case view.Rescuing:
		return rescueStrongest(view), "classic_rescues"
	}
	m, effort := look(ctx, d, mind.Learned())
	move := m.Search(ctx, effort, d.Chance).Places()
	advice := counsel{view: view, move: move, rank: view.Board.At(move.From).Rank, odds: m.Picture.HiddenOdds()}
	if view.Board.At(move.To).Empty() {
		return move.Action(), advice.whyStep()
	}
	return move.Action(), advice.whyAttack()
}

// counsel finds a reason for a move that is true of the board, and
// that a child can check.
type counsel struct {
	view *classic.View
	move game.Move
	rank classic.Rank
	odds map[game.Square]belief.Odds
}

// chance is how likely the mover's attack on an enemy is to end in some way.
func (c counsel) chance(enemy game.Square, outcome game.Outcome) (sum float32) {
	odds, hidden := c.odds[enemy]
	if !hidden {
		odds[c.view.Board.At(enemy).Rank] = 1
	}
	for _, rank := range classic.Ranks() {
		if c.view.Rules.Fight(c.rank, rank) == outcome {
			sum += odds[rank]
		}
	}
	return sum
}

func (c counsel) whyAttack() roster.Reason {
	const likely = 0.3
	target, odds := c.view.Board.At(c.move.To), c.odds[c.move.To]
	switch wins := c.chance(c.move.To, game.AttackerWins) > 0.5; {
	case target.Rank != classic.Unknown && wins:
		return "classic_beats"
	case target.Rank == c.rank:
		return "classic_trades"
	case odds[classic.Flag] > likely:
		return "classic_flag"
	case c.rank == classic.Miner && odds[classic.Bomb] > 0:
		return "classic_defuses"
	case target.Moved && wins:
		return "classic_odds_good"
	}
	return "classic_probes"
}

func (c counsel) whyStep() roster.Reason {
	const near = 4 // steps
	precedence := []roster.Reason{"classic_develops", "classic_guards", "classic_hunts", "classic_wary", "classic_escapes"}
	reason := precedence[0]
	for at := range classic.Grid().Squares() {
		enemy := c.view.Board.At(at)
		if !enemy.BelongsTo(c.view.Seat.Opponent()) {
			continue
		}
		before, after := at.Distance(c.move.From), at.Distance(c.move.To)
		found := reason
		switch {
		case before == 1 && enemy.Rank != classic.Bomb && (enemy.Moved || enemy.Seen) && c.chance(at, game.DefenderWins) > 0:
			found = "classic_escapes"
		case before == 1 && c.rank != classic.Miner && c.odds[at][classic.Bomb] > 0:
			found = "classic_wary"
		case after >= before || after > near:
		case enemy.Rank != classic.Unknown && c.chance(at, game.AttackerWins) > 0:
			found = "classic_hunts"
		case classic.Depth(c.view.Seat, at) < classic.Size/2:
			found = "classic_guards"
		}
		if slices.Index(precedence, found) > slices.Index(precedence, reason) {
			reason = found
		}
	}
	return reason
}
