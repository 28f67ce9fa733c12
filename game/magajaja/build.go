package magajaja

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"dinotable/game"
)

// Limits on a map.
const (
	canvasWidth  = 1600
	canvasHeight = 1000
	spaceWidth   = 110 // spaces any closer are drawn on top of each other
	maxSpaces    = 80
	maxWays      = 6 // paths at one space
	maxCards     = 100
	maxTasks     = 50
)

// build turns a map into an island, or says why it cannot be played.
func (m *Map) build() (*Island, error) {
	island := &Island{}
	for _, step := range []func(*Map) error{island.readSpaces, island.readPaths, island.readCards, island.readTasks} {
		if err := step(m); err != nil {
			return nil, err
		}
	}
	return island, island.checkPlayable(m)
}

func badItem(key string, index int, format string, args ...any) error {
	return &game.SetupError{Key: key, Line: index + 1, Reason: fmt.Sprintf(format, args...)}
}

func (i *Island) readSpaces(m *Map) error {
	const key = "map.spaces"
	if len(m.Spaces) == 0 {
		return game.BadSetup(key, "the map has no spaces")
	}
	if len(m.Spaces) > maxSpaces {
		return game.BadSetup(key, "there are more than the limit of %d spaces", maxSpaces)
	}
	i.sites = make([]Site, len(m.Spaces))
	for index, space := range m.Spaces {
		switch {
		case space.ID == nil || space.X == nil || space.Y == nil:
			return badItem(key, index, "each space needs an id, an x and a y")
		case !i.has(*space.ID):
			return badItem(key, index, "there are %d spaces, so their ids run from 0 to %d, and %d is not one", len(i.sites), len(i.sites)-1, *space.ID)
		case *space.X < 0 || *space.X > canvasWidth || *space.Y < 0 || *space.Y > canvasHeight:
			return badItem(key, index, "space %d is off the canvas: x runs from 0 to %d, and y from 0 to %d", *space.ID, canvasWidth, canvasHeight)
		}
		for _, earlier := range m.Spaces[:index] {
			if *earlier.ID == *space.ID {
				return badItem(key, index, "the id %d is given twice", *space.ID)
			}
			if math.Hypot(float64(*space.X-*earlier.X), float64(*space.Y-*earlier.Y)) < spaceWidth {
				return badItem(key, index, "space %d overlaps space %d: keep them at least %d apart", *space.ID, *earlier.ID, spaceWidth)
			}
		}
		i.sites[*space.ID] = Site{X: *space.X, Y: *space.Y, Icon: space.Icon}
	}
	return nil
}

// readPaths keeps the file's order, which the deal depends on.
func (i *Island) readPaths(m *Map) error {
	i.paths = make([][]Path, len(i.sites))
	paths := map[Terrain][][]Space{Road: m.Paths.Road, Canyon: m.Paths.Canyon, Water: m.Paths.Water}
	for _, terrain := range []Terrain{Road, Canyon, Water} {
		for index, ends := range paths[terrain] {
			if err := i.join(ends, terrain); err != nil {
				return badItem("map.paths."+string(terrain), index, "%v", err)
			}
		}
	}
	return nil
}

func (i *Island) join(ends []Space, terrain Terrain) error {
	if len(ends) != 2 {
		return fmt.Errorf("a path has 2 ends, such as [0, 5], and one here has %d", len(ends))
	}
	for side, from := range ends {
		to := ends[1-side]
		switch {
		case !i.has(from) || !i.has(to):
			return fmt.Errorf("the path [%d, %d] leads nowhere: the spaces are 0 to %d", from, to, len(i.sites)-1)
		case from == to:
			return fmt.Errorf("a path leads from space %d to itself", from)
		case slices.ContainsFunc(i.paths[from], func(path Path) bool { return path.To == to }):
			return fmt.Errorf("spaces %d and %d are joined twice", from, to)
		case len(i.paths[from]) == maxWays:
			return fmt.Errorf("space %d has more than the limit of %d paths", from, maxWays)
		}
		i.paths[from] = append(i.paths[from], Path{to, terrain})
	}
	return nil
}

func (i *Island) readCards(m *Map) error {
	counts := cmp.Or(m.Cards, ourMap().Cards)
	for index, count := range []*int{counts.Velociraptor, counts.Eoraptor, counts.Mosasaurus, counts.Pterodactyl} {
		card := Cards()[index]
		if count == nil {
			return game.BadSetup("map.cards", "the %s cards are not counted; write %s = 0 for none", card, card)
		}
		if *count < 0 || *count > maxCards {
			return game.BadSetup("map.cards."+string(card), "a count of %d is not from 0 to %d", *count, maxCards)
		}
		i.cards = append(i.cards, slices.Repeat([]Card{card}, *count)...)
	}
	return nil
}

func (i *Island) readTasks(m *Map) error {
	i.tasks = slices.Clone(cmp.Or(m.Tasks, ourMap().Tasks).Pairs)
	if len(i.tasks) == 0 || len(i.tasks) > maxTasks {
		return game.BadSetup("map.tasks.pairs", "a homeland's deck needs from 1 to %d tasks, not %d", maxTasks, len(i.tasks))
	}
	return nil
}

// checkPlayable refuses an island on which no house rules would give a game.
func (i *Island) checkPlayable(m *Map) error {
	for _, land := range Homelands() {
		if icons := len(i.spacesWith(land)); icons < len(Colours()) {
			return game.BadSetup("map.spaces", "%d spaces show the %s icon; it takes %d for one to be always free", icons, land, len(Colours()))
		}
	}
	if plain := len(i.spacesWith("")); plain < homelands {
		return game.BadSetup("map.spaces", "%d spaces have no icon, and the %d tokens need one each", plain, homelands)
	}
	if lost, found := i.cutOff(func(Terrain) bool { return true }); found {
		index := slices.IndexFunc(m.Spaces, func(space MapSpace) bool { return *space.ID == lost })
		return badItem("map.spaces", index, "no paths join space %d to the rest of the island", lost)
	}
	if i.berths(nil, 0) == nil {
		return game.BadSetup("map.paths", "the eggs cannot be dealt: each of %d spaces with no icon needs a neighbour of its own", homelands)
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
