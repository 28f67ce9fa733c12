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

func newTripBook(island *magajaja.Island, tokens [4]magajaja.Space) *tripBook {
	b := &tripBook{tokens: tokens, charts: map[tokenSet][4]fareChart{}}
	for space := range island.Sites() {
		b.paths = append(b.paths, island.Paths(magajaja.Space(space)))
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

// cardCounts follows magajaja.Cards, which ends with the Pterodactyl.
type cardCounts [4]int

const wildCard = len(cardCounts{}) - 1

func cardIndex(card magajaja.Card) int { return slices.Index(magajaja.Cards(), card) }

// countCards takes cards that are face down for an even mix.
func countCards(hand magajaja.Hand) (counts cardCounts) {
	for i, card := range hand {
		if card == magajaja.FaceDown {
			counts[i%wildCard]++
		} else {
			counts[cardIndex(card)]++
		}
	}
	return counts
}

func (c cardCounts) total() int { return c[0] + c[1] + c[2] + c[wildCard] }

// pays reports whether a hand meets a fare, with Pterodactyls for what it lacks.
func (c cardCounts) pays(fare cardCounts) bool {
	lacking := 0
	for card := range wildCard {
		lacking += max(0, fare[card]-c[card])
	}
	return lacking <= c[wildCard]
}
