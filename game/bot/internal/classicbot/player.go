// Package classicbot owns the computer player of classic Stratego.
package classicbot

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/think"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

// Choose returns what a level plays.
func Choose(ctx context.Context, d roster.Decision[classic.View], level roster.Level) game.Action {
	view, chance := &d.View, d.Chance
	if view.Rescuing {
		return rescueStrongest(view)
	}
	switch level {
	case roster.Hatchling:
		forgetRanks(view, 20, chance)
		return childMove(view, 45, chance).Action()
	case roster.Easy:
		forgetRanks(view, 75, chance)
		return childMove(view, 8, chance).Action()
	case roster.Medium:
		forgetRanks(view, 80, chance)
		picture, _ := read(ctx, d)
		return search.Move(ctx, view, picture, chance, search.Effort{Depth: 1, Cores: 1, Whim: 15}).Action()
	}
	move, _ := hardMove(ctx, d)
	return move.Action()
}

// read pays for the reading out of the budget's time, as it grows with the game.
func read(ctx context.Context, d roster.Decision[classic.View]) (_ *belief.Picture, rest roster.Budget) {
	rest = d.Budget
	left := think.NewAllowance(ctx, roster.Budget{Time: rest.Time}, think.NoLimit)
	picture := belief.Read(&d.View, d.Events, left.Take)
	if rest.Time > 0 {
		rest.Time = max(time.Until(left.Deadline), time.Nanosecond) // 0 would lift the limit
	}
	return picture, rest
}

func hardMove(ctx context.Context, d roster.Decision[classic.View]) (game.Move, *belief.Picture) {
	const glance = 2 // plies
	picture, budget := read(ctx, d)
	effort := search.Effort{Nodes: budget.Nodes, Time: budget.Time, Cores: 1, Whim: 0.2}
	switch {
	case budget.Time > 0:
		effort.Cores = cmp.Or(budget.Cores, runtime.GOMAXPROCS(0))
	case budget.Nodes == 0:
		effort.Depth = glance
	}
	return search.Move(ctx, &d.View, picture, d.Chance, effort), picture
}

// forgetRanks keeps each enemy soldier's rank for this turn only by chance.
// Nobody forgets a Bomb.
func forgetRanks(view *classic.View, keptPercent int, chance *game.Chance) {
	for at := range classic.Grid().Squares() {
		if piece := view.Board.At(at); piece.BelongsTo(view.Seat.Opponent()) && piece.Rank.Soldier() && chance.Below(100) >= keptPercent {
			piece.Rank = classic.Unknown
			view.Board.Put(at, piece)
		}
	}
}

// rescueStrongest lands the piece as far forward as it can without standing
// beside an enemy.
func rescueStrongest(view *classic.View) game.Action {
	if len(view.Rescuable) == 0 {
		return classic.Pass
	}
	merit := func(at game.Square) int {
		for next := range classic.Grid().Neighbours(at) {
			if view.Board.At(next).BelongsTo(view.Seat.Opponent()) {
				return -1
			}
		}
		return classic.Depth(view.Seat, at)
	}
	return classic.Rescue(view.Rescuable[0], slices.MaxFunc(view.Landings, func(a, b game.Square) int { return merit(a) - merit(b) }))
}
