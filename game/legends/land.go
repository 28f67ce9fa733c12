package legends

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
	"dinotable/internal/skirmish"
)

var terrains = []skirmish.Ground{skirmish.Forest, skirmish.Hills, skirmish.Marsh, skirmish.Desert}

// dealLand gives a half two patches of two by two for each terrain, and turns it round for the other half. The water
// keeps off the front row, so that there is always a first move, and off the back row, so that it guards no Castle for good.
// Files with no land replay through it, so it must never change.
func dealLand(seed game.Seed) skirmish.Land {
	chance, patches := seed.Chance("land"), slices.Repeat(terrains, 2)
	game.Shuffle(&chance, patches)
	var water [2]game.Square
	for i := range water { // one on each wing
		water[i] = game.Square{Col: int8(i*size/2 + chance.Below(size/2)), Row: int8(1 + chance.Below(homeRows-2))}
	}
	return skirmish.NewLand(grid, func(at game.Square) skirmish.Ground {
		if at.Row >= homeRows {
			at = game.Square{Col: size - 1 - at.Col, Row: size - 1 - at.Row}
		}
		if slices.Contains(water[:], at) {
			return skirmish.Water
		}
		return patches[at.Row/2*size/2+at.Col/2]
	})
}

const waterSign = "~"

func drawLand(land *skirmish.Land) game.Diagram {
	return grid.Draw(1, func(at game.Square) string {
		if land.Ground(at) == skirmish.Water {
			return waterSign
		}
		return land.Ground(at).String()[:1]
	})
}

// readLand changes a dealt land to the one that is typed. A board with no land brings only its water.
func (s Start) readLand(land *skirmish.Land) error {
	if s.Land == "" && s.Board == "" {
		return nil
	}
	if s.Land == "" {
		dealt := *land
		return grid.Read(s.Board, func(at game.Square, cell string) error {
			land.Grounds.Put(at, underWater(&dealt, at))
			if cell == waterSign {
				land.Grounds.Put(at, skirmish.Water)
			}
			return nil
		})
	}
	err := grid.Read(s.Land, func(at game.Square, cell string) error {
		ground, err := parseGround(strings.ToLower(cell))
		land.Grounds.Put(at, ground)
		return err
	})
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		fault.Key, fault.Reason = "start.land", strings.Replace(fault.Reason, "the board has", "it has", 1)
	}
	return err
}

// underWater is the terrain of a square's patch, which has at most one square of water.
func underWater(land *skirmish.Land, at game.Square) skirmish.Ground {
	return max(land.Ground(at), land.Ground(game.Square{Col: at.Col ^ 1, Row: at.Row}))
}

func parseGround(cell string) (skirmish.Ground, error) {
	for _, ground := range terrains {
		if name := ground.String(); cell == name || cell == name[:1] {
			return ground, nil
		}
	}
	if cell != waterSign && cell != skirmish.Water.String() {
		return skirmish.Outside, fmt.Errorf("%.20q is no terrain: write f for forest, h for hills, m for marsh, d for desert or ~ for water", cell)
	}
	return skirmish.Water, nil
}
