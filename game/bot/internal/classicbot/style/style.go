// Package style owns the ways of playing classic that a child notices. They are characters, so they are chosen, and not learned.
package style

import (
	"maps"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

// Taste is what a style adds to the score of each kind of move. The zero value adds nothing.
type Taste struct {
	forward, invading float32 // a step ahead; one that ends in the enemy's half
	officerOut        float32 // a step ahead by a hidden Colonel or better
	bluff             float32 // a hidden soldier's step toward a seen one nearby who beats it
	attack            float32 // on a hidden piece that has moved
	gamble            float32 // on one that has not
}

var tastes = map[roster.Style]Taste{
	roster.Bold:     {forward: 1, officerOut: 2, attack: 3},
	roster.Careful:  {invading: -1.2, attack: -3, gamble: -3},
	roster.Bluffer:  {bluff: 3},
	roster.Ambusher: {officerOut: -3, invading: -0.5, attack: 1},
	roster.Gambler:  {invading: 0.7, gamble: 2.5},
}

// Of returns a style's taste.
func Of(style roster.Style) Taste { return tastes[style] }

// Leaning lists the styles that have one.
func Leaning() []roster.Style { return slices.Sorted(maps.Keys(tastes)) }

// For is how much a move is liked. Each 1 makes it about three times as likely.
func (t Taste) For(board *classic.Board, move game.Move) (liking float32) {
	mover, target := board.At(move.From), board.At(move.To)
	switch {
	case target.Rank == classic.Unknown && target.Moved:
		return t.attack
	case target.Rank == classic.Unknown:
		return t.gamble
	case !target.Empty():
		return 0
	}
	if depth := classic.Depth(mover.Side, move.To); depth > classic.Depth(mover.Side, move.From) {
		if liking = t.forward; depth >= classic.Size/2 {
			liking += t.invading
		}
		if !mover.Seen && mover.Rank >= classic.Colonel {
			liking += t.officerOut
		}
	}
	if t.bluff != 0 && !mover.Seen && dares(board, move) {
		liking += t.bluff
	}
	return liking
}

func dares(board *classic.Board, move game.Move) bool {
	mover := board.At(move.From)
	for at := range classic.Grid().Squares() {
		if enemy, steps := board.At(at), at.Distance(move.To); steps <= 2 && steps < at.Distance(move.From) &&
			enemy.Side != mover.Side && enemy.Rank.Soldier() && enemy.Rank > mover.Rank {
			return true
		}
	}
	return false
}
