package search

import (
	"context"
	"slices"
	"time"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// Compare finds the best of some moves, and how many points more it is worth than one that was played.
// It sees the reply to each move whatever the nodes, and deeper while they last.
func Compare(ctx context.Context, view *classic.View, picture *belief.Picture, among []game.Move, played game.Move, nodes int) (best game.Move, loss float32) {
	const (
		firstDepth   = 2
		mostDistaste = 10 // what the player would never do is not thereby a loss
	)
	limit := &limit{ctx: ctx, began: time.Now()}
	root := newPosition(view, picture)
	plans, guards := newPlanner(root, picture.Quiet), newDefence(root)
	optionOf := func(legal game.Move) option {
		move := core.MoveOf(legal)
		purpose := max(-mostDistaste, plans.purpose(move)) + guards.relief(move)
		return option{move: move, purpose: purpose, value: purpose}
	}
	var options []option
	for _, legal := range among {
		options = append(options, optionOf(legal))
	}
	slices.SortStableFunc(options, byValue)
	s := &searcher{position: *root, limit: limit, memo: make(memo, Effort{Nodes: nodes}.memoSize())}
	best, chosen := played, optionOf(played)
	for depth := firstDepth; depth <= deepest/2; depth++ {
		deepen([]*searcher{s}, options, depth)
		value, finished := s.weigh(chosen, depth, -infinity)
		if !finished {
			break
		}
		best, loss, limit.Nodes = options[0].move.Places(), options[0].value-value, max(1, nodes)
		if limit.spent(0, lastStart(0)) {
			break
		}
	}
	return best, loss
}
