package magajajabot

import (
	"slices"

	"dinotable/game/magajaja"
)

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
