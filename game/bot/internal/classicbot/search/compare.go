package search

import (
	"context"

	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/worth"
)

// Compare finds the best of some options of the latest glance, and how many points more it is
// worth than one that was played. It searches deeper than the glance while the nodes last.
func (t *Tree) Compare(ctx context.Context, among []Option, played Option, nodes int) (best core.Move, loss worth.Points) {
	searchers := t.begin(ctx, among, Effort{Nodes: max(1, nodes)})
	best, loss = among[0].Move, among[0].value-played.Bonus-played.Glance
	for depth := glanceDepth + 1; depth <= deepest/2 && !t.limit.spent(0, lastStart(0)); depth++ {
		deepen(searchers, among, depth)
		if value, finished := t.weigh(played, depth, -infinity); finished {
			best, loss = among[0].Move, among[0].value-value
		}
	}
	return best, loss
}
