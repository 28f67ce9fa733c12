package magajajabot

import (
	"slices"

	"dinotable/game/magajaja"
)

// tokenSet follows magajaja.Homelands.
type tokenSet [4]bool

// fareChart lists, for each space, the sets of cards that take an egg from
// there to one token: the smallest first, and none that includes another.
type fareChart [][]cardCounts

// tripBook charts the ways to the tokens once, for all the outlooks of a turn.
type tripBook struct {
	paths  [][]magajaja.Path
	tokens [4]magajaja.Space
	charts map[tokenSet][4]fareChart
}

func newTripBook(view *magajaja.View) *tripBook {
	b := &tripBook{charts: map[tokenSet][4]fareChart{}}
	for space := range view.Island.Sites() {
		b.paths = append(b.paths, view.Island.Paths(magajaja.Space(space)))
	}
	for i, land := range magajaja.Homelands() {
		b.tokens[i] = view.Tokens.Of(land)
	}
	return b
}

// fares has a chart for each free token. It depends on the others, as a free token ends a route.
func (b *tripBook) fares(free tokenSet) [4]fareChart {
	charts, known := b.charts[free]
	if !known {
		for land := range charts {
			if free[land] {
				charts[land] = b.chart(b.tokens[land], free)
			}
		}
		b.charts[free] = charts
	}
	return charts
}

// chart walks outwards from a token, since paths run both ways.
func (b *tripBook) chart(token magajaja.Space, free tokenSet) fareChart {
	type trip struct {
		from magajaja.Space
		fare cardCounts
	}
	chart := make(fareChart, len(b.paths))
	for queue := []trip{{from: token}}; len(queue) > 0 && queue[0].fare.total() < magajaja.HandLimit; queue = queue[1:] {
		for _, path := range b.paths[queue[0].from] {
			fare := queue[0].fare
			fare[cardIndex(path.Terrain.Card())]++
			if land := slices.Index(b.tokens[:], path.To); land >= 0 && free[land] || slices.ContainsFunc(chart[path.To], fare.pays) {
				continue
			}
			chart[path.To] = append(chart[path.To], fare)
			queue = append(queue, trip{path.To, fare})
		}
	}
	return chart
}
