package magajaja

import "slices"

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
