package magajaja

import (
	_ "embed"
	"encoding/json"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"
)

// Space numbers a place on the island.
type Space int

// Site says where a space lies, on a canvas of 1600 by 1000, and what it shows.
type Site struct {
	X, Y int
	Icon Homeland // empty if it has none
}

// Path leads from a space to its neighbour.
type Path struct {
	To      Space
	Terrain Terrain
}

// Island is the map and the decks that come with it. It never changes.
type Island struct {
	sites []Site
	paths [][]Path
	cards []Card
	tasks []Task
}

// Sites lists the spaces in the order of their numbers.
func (i *Island) Sites() []Site { return slices.Clone(i.sites) }

// Paths lists the ways out of a space.
func (i *Island) Paths(from Space) []Path { return slices.Clone(i.paths[from]) }

func (i *Island) has(space Space) bool { return space >= 0 && int(space) < len(i.sites) }

// spacesWith lists the spaces that show an icon, or with "" those that show none.
func (i *Island) spacesWith(icon Homeland) []Space {
	var spaces []Space
	for space, site := range i.sites {
		if site.Icon == icon {
			spaces = append(spaces, Space(space))
		}
	}
	return spaces
}

// Map is an island as a file holds it, before any check. A nil *Map is our island.
type Map struct {
	Spaces []MapSpace `toml:"spaces"`
	Paths  MapPaths   `toml:"paths"`
	Cards  *MapCards  `toml:"cards"` // nil for ours
	Tasks  *MapTasks  `toml:"tasks"` // nil for ours
}

// MapSpace is one space of a map. Its numbers are pointers, so that one left
// out is not taken for 0.
type MapSpace struct {
	ID   *Space   `toml:"id"`
	X    *int     `toml:"x"`
	Y    *int     `toml:"y"`
	Icon Homeland `toml:"icon"`
}

// MapPaths lists the two ends of each path.
type MapPaths struct {
	Road   [][]Space `toml:"road"`
	Canyon [][]Space `toml:"canyon"`
	Water  [][]Space `toml:"water"`
}

// MapCards counts the movement cards.
type MapCards struct {
	Velociraptor *int `toml:"velociraptor"`
	Eoraptor     *int `toml:"eoraptor"`
	Mosasaurus   *int `toml:"mosasaurus"`
	Pterodactyl  *int `toml:"pterodactyl"`
}

// MapTasks is the task deck that each homeland has a copy of.
type MapTasks struct {
	Pairs []Task `toml:"pairs"`
}

//go:embed island.toml
var islandFile []byte

// IslandFile returns our island as a commented map file, to start another from.
func IslandFile() []byte { return slices.Clone(islandFile) }

var ourMap = sync.OnceValue(func() *Map {
	var ours Map
	if err := toml.Unmarshal(islandFile, &ours); err != nil {
		panic("the embedded island is broken: " + err.Error())
	}
	return &ours
})

var ourIsland = sync.OnceValue(func() *Island {
	island, err := ourMap().intern()
	if err != nil {
		panic("the embedded island cannot be played: " + err.Error())
	}
	return island
})

// Island checks the map and returns it ready to play on. Equal maps give the
// same pointer, so what is cached by island serves every game on that map.
// Its errors are *game.SetupError.
func (m *Map) Island() (*Island, error) {
	if m == nil {
		return ourIsland(), nil
	}
	return m.intern()
}

// islands holds each *Island by its map's contents.
var islands sync.Map

func (m *Map) intern() (*Island, error) {
	contents, _ := json.Marshal(m) // numbers and words cannot fail
	known, found := islands.Load(string(contents))
	if !found {
		island, err := m.build()
		if err != nil {
			return nil, err
		}
		known, _ = islands.LoadOrStore(string(contents), island)
	}
	return known.(*Island), nil //nolint:forcetypeassert // nothing else is stored
}
