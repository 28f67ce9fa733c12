package magajaja

import (
	"slices"

	"dinotable/game"
)

// Twin reshuffles the colours, tasks and cards that a viewer has not seen.
func Twin(original game.State, viewer game.Seat, chance *game.Chance) game.State {
	twin := *original.(*state)
	twin.chance = game.Seed(chance.Below(1000)).Chance("twin")
	for range 8 {
		one, other := &twin.eggs[chance.Below(4)], &twin.eggs[chance.Below(4)]
		lands := Homelands()
		swapped := lands[:]
		if twin.rules.Eggs == EggsByHomeland {
			swapped = []Homeland{game.Pick(chance, swapped)}
		}
		for _, land := range swapped {
			if twin.rules.Eggs != EggsShown && one.seenAt.Of(land)+other.seenAt.Of(land) == 0 {
				*one.glows.at(land), *other.glows.at(land) = other.glows.Of(land), one.glows.Of(land)
			}
		}
	}
	for _, land := range Homelands() {
		tasks := slices.Clone(twin.tasks.Of(land))
		game.Shuffle(chance, tasks[min(1, len(tasks)):])
		*twin.tasks.at(land) = tasks
	}
	twin.deck = slices.Clone(twin.deck)
	game.Shuffle(chance, twin.deck)
	for seat, hand := range twin.hands {
		if twin.rules.Hands == HandsHidden && game.Seat(seat) != viewer {
			pool := slices.Concat(Hand(twin.deck), hand)
			game.Shuffle(chance, pool)
			twin.hands[seat], twin.deck = pool[:len(hand)].with(), pool[len(hand):]
		}
	}
	return &twin
}

// Census counts the cards of each kind, the tasks, and the spaces with an egg.
func Census(of game.State) map[string]int {
	s, census := of.(*state), map[string]int{}
	for _, card := range slices.Concat(s.deck, s.discards, slices.Concat(s.hands[:]...)) {
		census[string(card)]++
	}
	for i, land := range Homelands() {
		census["tasks"] += len(s.tasks.Of(land)) + s.scores[i]
	}
	spaces := map[Space]bool{}
	for _, egg := range s.eggs {
		spaces[egg.space] = true
	}
	census["eggs"] = len(spaces)
	return census
}
