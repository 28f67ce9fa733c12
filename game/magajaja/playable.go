package magajaja

import (
	"slices"

	"dinotable/game"
)

// checkPlayable refuses an island on which no house rules would give a game.
func (i *Island) checkPlayable(m *Map) error {
	lands := Homelands()
	for _, land := range lands {
		if icons := len(i.spacesWith(land)); icons < len(Colours()) {
			return game.BadSetup("map.spaces", "%d spaces show the %s icon; it takes %d for one to be always free", icons, land, len(Colours()))
		}
	}
	if plain := len(i.spacesWith("")); plain < len(lands) {
		return game.BadSetup("map.spaces", "%d spaces have no icon, and the %d tokens need one each", plain, len(lands))
	}
	if lost, found := i.cutOff(func(Terrain) bool { return true }); found {
		index := slices.IndexFunc(m.Spaces, func(space MapSpace) bool { return *space.ID == lost })
		return badItem("map.spaces", index, "no paths join space %d to the rest of the island", lost)
	}
	if i.berths(nil, 0) == nil {
		return game.BadSetup("map.paths", "the eggs cannot be dealt: each of %d spaces with no icon needs a neighbour of its own", len(lands))
	}
	if lost, found := i.cutOff(i.hasCardFor); found {
		return game.BadSetup("map.cards", "with these cards no egg can travel between space %d and every token", lost)
	}
	return i.checkCards(minPlayers, "map.cards")
}

// checkCards makes sure that there is always a card to draw.
func (i *Island) checkCards(players int, key string) error {
	if needed := players * HandLimit; len(i.cards) < needed {
		return game.Flaw{Name: "few_cards", Has: len(i.cards), Limit: needed}.At(key, "%d players need %d movement cards, and the map has %d", players, needed, len(i.cards))
	}
	return nil
}

func (i *Island) hasCardFor(terrain Terrain) bool {
	return slices.ContainsFunc(i.cards, func(card Card) bool { return card.Travels(terrain) })
}

// cutOff finds a space that the open terrains do not join to the greater part of the island.
func (i *Island) cutOff(open func(Terrain) bool) (lost Space, found bool) {
	var mainland []Space
	for from := range Space(len(i.sites)) {
		if part := i.reach(from, open); len(part) > len(mainland) {
			mainland = part
		}
	}
	for space := range Space(len(i.sites)) {
		if !slices.Contains(mainland, space) {
			return space, true
		}
	}
	return 0, false
}

func (i *Island) reach(from Space, open func(Terrain) bool) []Space {
	reached := []Space{from}
	for next := 0; next < len(reached); next++ {
		for _, path := range i.paths[reached[next]] {
			if open(path.Terrain) && !slices.Contains(reached, path.To) {
				reached = append(reached, path.To)
			}
		}
	}
	return reached
}

// berth is room for a token with an egg beside it.
type berth struct {
	token, egg Space
}

// berths extends those chosen to one for each homeland, with tokens from a
// space on, or returns nil if the island has no room.
func (i *Island) berths(chosen []berth, from Space) []berth {
	if len(chosen) == homelands {
		return chosen
	}
	free := func(space Space) bool {
		return !slices.ContainsFunc(chosen, func(b berth) bool { return b.token == space || b.egg == space })
	}
	for token := from; i.has(token); token++ {
		if i.sites[token].Icon != "" || !free(token) {
			continue
		}
		for _, path := range i.paths[token] {
			if !free(path.To) {
				continue
			}
			if all := i.berths(append(chosen, berth{token, path.To}), token+1); all != nil {
				return all
			}
		}
	}
	return nil
}
