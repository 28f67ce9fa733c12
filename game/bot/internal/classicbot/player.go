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

// childMove walks each piece toward the nearest enemy that it would attack.
// It looks no move ahead.
func childMove(view *classic.View, whim int, chance *game.Chance) game.Move {
	distances := map[classic.Rank]*distanceMap{}
	move, _ := think.Favourite(chance, view.Moves, whim, func(move game.Move) int {
		rank := view.Board.At(move.From).Rank
		if target := view.Board.At(move.To); !target.Empty() {
			return 12 + appetite(view.Rules, rank, target)
		}
		if distances[rank] == nil {
			distances[rank] = distancesToPrey(view, rank)
		}
		from, to := distances[rank].at(move.From), distances[rank].at(move.To)
		if to >= from {
			return -10
		}
		return 10 - to/2
	})
	return move
}

// appetite scores an attack: above 0 is worth making.
func appetite(rules classic.Rules, attacker classic.Rank, target classic.Piece) int {
	switch {
	case target.Rank != classic.Unknown:
		return map[game.Outcome]int{game.AttackerWins: 30, game.BothFall: 4, game.DefenderWins: -60}[rules.Fight(attacker, target.Rank)]
	case target.Moved: // so it is no Bomb
		return 2 * max(1, int(attacker)-int(classic.Miner))
	case attacker == classic.Spy || attacker >= classic.Colonel:
		return -6
	}
	return 4
}

type distanceMap [classic.Size][classic.Size]int

const unreachable = classic.Size * classic.Size

func (d *distanceMap) at(s game.Square) int { return d[s.Row][s.Col] }

// distancesToPrey counts the steps from each square to the nearest enemy that
// a rank would attack; failing any, to the nearest that might be the Flag.
func distancesToPrey(view *classic.View, rank classic.Rank) *distanceMap {
	var distances distanceMap
	var queue, unknown []game.Square
	for at := range classic.Grid().Squares() {
		distances[at.Row][at.Col] = unreachable
		switch piece := view.Board.At(at); {
		case !piece.BelongsTo(view.Seat.Opponent()):
		case appetite(view.Rules, rank, piece) > 0:
			queue = append(queue, at)
		case piece.Rank == classic.Unknown:
			unknown = append(unknown, at)
		}
	}
	if len(queue) == 0 {
		queue = unknown
	}
	for _, at := range queue {
		distances[at.Row][at.Col] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for next := range classic.Grid().Neighbours(queue[0]) {
			if classic.Lake(next) || distances.at(next) != unreachable {
				continue
			}
			distances[next.Row][next.Col] = distances.at(queue[0]) + 1
			if view.Board.At(next).Empty() {
				queue = append(queue, next)
			}
		}
	}
	return &distances
}
