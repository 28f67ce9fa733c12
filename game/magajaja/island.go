package magajaja

import (
	_ "embed"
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

//go:embed island.toml
var islandFile string

var ourIsland = sync.OnceValue(func() *Island {
	var file struct {
		Spaces []Site
		Paths  map[Terrain][][2]Space
		Cards  map[string]int
		Tasks  struct{ Pairs []Task }
	}
	if _, err := toml.Decode(islandFile, &file); err != nil {
		panic("the embedded island is broken: " + err.Error())
	}
	island := &Island{sites: file.Spaces, paths: make([][]Path, len(file.Spaces)), tasks: file.Tasks.Pairs}
	for _, terrain := range []Terrain{Road, Canyon, Water} {
		for _, ends := range file.Paths[terrain] {
			island.paths[ends[0]] = append(island.paths[ends[0]], Path{ends[1], terrain})
			island.paths[ends[1]] = append(island.paths[ends[1]], Path{ends[0], terrain})
		}
	}
	for _, card := range Cards() {
		island.cards = append(island.cards, slices.Repeat([]Card{card}, file.Cards[string(card)])...)
	}
	return island
})
