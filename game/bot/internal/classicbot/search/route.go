package search

import "dinotable/game/bot/internal/classicbot/core"

// chart holds a number for each square.
type chart [256]float32

const impassable = 1000

// flood returns each square's cost of reaching a goal, given what entering
// each square costs. Costs are the same both ways but for the two ends.
func flood(goal core.Square, entry *chart, cost *chart) {
	for at := range cost {
		cost[at] = impassable
	}
	var queue [256]core.Square
	var queued [256]bool
	head, tail := uint8(0), uint8(1)
	queue[0], cost[goal] = goal, 0
	for ; head != tail; head++ {
		at := queue[head]
		queued[at] = false
		through := cost[at] + entry[at]
		if at == goal {
			through = 1
		}
		for _, step := range core.Steps {
			if next := at + step; through < cost[next] && core.Land.Has(next) {
				if cost[next] = through; !queued[next] {
					queue[tail], queued[next] = next, true
					tail++
				}
			}
		}
	}
}

// downhill returns the next square on the cheapest way to a chart's goal.
func downhill(from core.Square, entry, cost *chart) core.Square {
	best, cheapest := from, float32(impassable)
	for _, step := range core.Steps {
		next := from + step
		if cost[next] == 0 {
			return next
		}
		if through := cost[next] + entry[next]; through < cheapest {
			best, cheapest = next, through
		}
	}
	return best
}
