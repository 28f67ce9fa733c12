package classicbot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

// Reason says why an action is advised; package bot explains each.
type Reason = roster.Reason

// The reasons for a hint.
const (
	ReasonBeats    Reason = "classic_beats"
	ReasonTrades   Reason = "classic_trades"
	ReasonOddsGood Reason = "classic_odds_good"
	ReasonProbes   Reason = "classic_probes"
	ReasonDefuses  Reason = "classic_defuses"
	ReasonFlag     Reason = "classic_flag"
	ReasonWary     Reason = "classic_wary"
	ReasonEscapes  Reason = "classic_escapes"
	ReasonGuards   Reason = "classic_guards"
	ReasonHunts    Reason = "classic_hunts"
	ReasonDevelops Reason = "classic_develops"
	ReasonRescues  Reason = "classic_rescues"
	ReasonPasses   Reason = "classic_passes"
)

// Hint says what Hard would do, and why.
func Hint(ctx context.Context, d roster.Decision[classic.View]) (game.Action, Reason) {
	view, chance := &d.View, d.Chance
	switch {
	case view.Rescuing && len(view.Rescuable) == 0:
		return classic.Pass, ReasonPasses
	case view.Rescuing:
		return rescueStrongest(view), ReasonRescues
	}
	picture, rest := read(ctx, d)
	move := search.Move(ctx, view, picture, chance, hardEffort(rest))
	advice := counsel{view: view, move: move, rank: view.Board.At(move.From).Rank, odds: picture.HiddenOdds()}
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

func (c counsel) whyAttack() Reason {
	const likely = 0.3
	target, odds := c.view.Board.At(c.move.To), c.odds[c.move.To]
	switch wins := c.chance(c.move.To, game.AttackerWins) > 0.5; {
	case target.Rank != classic.Unknown && wins:
		return ReasonBeats
	case target.Rank == c.rank:
		return ReasonTrades
	case odds[classic.Flag] > likely:
		return ReasonFlag
	case c.rank == classic.Miner && odds[classic.Bomb] > 0:
		return ReasonDefuses
	case target.Moved && wins:
		return ReasonOddsGood
	}
	return ReasonProbes
}

func (c counsel) whyStep() Reason {
	const near = 4 // steps
	reason, precedence := ReasonDevelops, []Reason{ReasonDevelops, ReasonGuards, ReasonHunts, ReasonWary, ReasonEscapes}
	for at := range classic.Grid().Squares() {
		enemy := c.view.Board.At(at)
		if !enemy.BelongsTo(c.view.Seat.Opponent()) {
			continue
		}
		before, after := at.Distance(c.move.From), at.Distance(c.move.To)
		found := ReasonDevelops
		switch {
		case before == 1 && enemy.Rank != classic.Bomb && (enemy.Moved || enemy.Seen) && c.chance(at, game.DefenderWins) > 0:
			found = ReasonEscapes
		case before == 1 && c.rank != classic.Miner && c.odds[at][classic.Bomb] > 0:
			found = ReasonWary
		case after >= before || after > near:
		case enemy.Rank != classic.Unknown && c.chance(at, game.AttackerWins) > 0:
			found = ReasonHunts
		case classic.Depth(c.view.Seat, at) < classic.Size/2:
			found = ReasonGuards
		}
		if slices.Index(precedence, found) > slices.Index(precedence, reason) {
			reason = found
		}
	}
	return reason
}
