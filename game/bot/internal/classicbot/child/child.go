// Package child owns the mistakes that a child makes in classic: forgetting what a piece was, and moving on impulse.
package child

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/bot/internal/think"
	"dinotable/game/classic"
)

// Forget keeps each enemy soldier's rank for this turn only by chance.
// Nobody forgets a Bomb.
func Forget(view *classic.View, keptPercent int, chance *game.Chance) {
	for at := range classic.Grid().Squares() {
		if piece := view.Board.At(at); piece.BelongsTo(view.Seat.Opponent()) && piece.Rank.Soldier() && chance.Below(100) >= keptPercent {
			piece.Rank = classic.Unknown
			view.Board.Put(at, piece)
		}
	}
}

// Impulse walks each piece toward the nearest enemy that it would attack.
// It looks no move ahead.
func Impulse(view *classic.View, whim int, taste style.Taste, chance *game.Chance) game.Move {
	distances := map[classic.Rank]*distanceMap{}
	urge := func(move game.Move) int {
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
	}
	move, _ := think.Favourite(chance, view.Moves, whim, func(move game.Move) int {
		const pointsPerLiking = 5
		return urge(move) + int(pointsPerLiking*taste.For(&view.Board, move))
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
