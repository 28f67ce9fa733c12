package magajaja

import (
	"sync"

	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

func landPicture(land magajaja.Homeland) assets.Picture { return assets.Picture("land-" + land) }

var glows = map[magajaja.Colour]uint32{
	magajaja.Red: 0xFF5A3C, magajaja.Green: 0x35C29A, magajaja.Blue: 0x3F7FFF, magajaja.Yellow: 0xFFE94A,
}

func glowingEgg(colour magajaja.Colour) widgets.Egg {
	return widgets.Egg{Lit: assets.Picture("egg-" + colour), Light: theme.RGB(glows[colour])}
}

// haloSize is how many eggs wide the light round one is.
const haloSize = 1.5

func haloOf(colour magajaja.Colour) widgets.Halo {
	return widgets.Halo{Colour: glowingEgg(colour).Light}
}

// eggLook is an egg in a colour, or dark without one.
func eggLook(colour magajaja.Colour) widgets.Picture {
	if colour == "" {
		return darkEgg
	}
	return widgets.Picture{Name: glowingEgg(colour).Lit}
}

func tokenLook(land magajaja.Homeland) widgets.Look { return widgets.Sketched{Sketch: crest{land}} }

// printedToken is white, which a copier keeps.
func printedToken(land magajaja.Homeland) widgets.Look { return widgets.Token{Land: landPicture(land)} }

func taskCard(land magajaja.Homeland, wants magajaja.Task) widgets.Look {
	return widgets.Sketched{Sketch: task{land, wants}}
}

var terrains = []magajaja.Terrain{magajaja.Road, magajaja.Canyon, magajaja.Water}

var ways = map[magajaja.Card]widgets.Way{
	magajaja.Velociraptor: widgets.Cobbles, magajaja.Eoraptor: widgets.Ravine, magajaja.Mosasaurus: widgets.River,
}

func movementCard(card magajaja.Card) widgets.Card {
	return widgets.Card{Face: assets.Picture(card), Way: ways[card]}
}

var (
	emptySpace   = iconSpace("")
	legendaryEgg = widgets.Picture{Name: "egg-legendary"}
	sparkle      = widgets.Picture{Name: "fx-sparkle"}
	darkEgg      = widgets.Picture{Name: "egg-dark"}
	cardBack     = widgets.Card{}
)

// iconSpace is a space with a homeland's small picture.
func iconSpace(land magajaja.Homeland) widgets.Look {
	return widgets.Sketched{Sketch: nest{land}}
}

func cardNoun(card magajaja.Card) words.Noun          { return words.NounIn("dinosaur", card) }
func colourNoun(colour magajaja.Colour) words.Noun    { return words.NounIn("colour", colour) }
func landNoun(land magajaja.Homeland) words.Noun      { return words.NounIn("homeland", land) }
func terrainNoun(terrain magajaja.Terrain) words.Noun { return words.NounIn("terrain", terrain) }

// drawnMaps holds each island's spaces and paths, which every frame asks for.
var drawnMaps sync.Map

func mapOf(island *magajaja.Island) *widgets.Island {
	if drawn, known := drawnMaps.Load(island); known {
		return drawn.(*widgets.Island)
	}
	drawn := &widgets.Island{}
	for from, site := range island.Sites() {
		drawn.Spaces = append(drawn.Spaces, widgets.IslandSpace{At: widgets.Point{X: float32(site.X), Y: float32(site.Y)}})
		for _, path := range island.Paths(magajaja.Space(from)) {
			if int(path.To) > from {
				drawn.Paths = append(drawn.Paths, widgets.IslandPath{From: from, To: int(path.To), Way: movementCard(path.Terrain.Card()).Way})
			}
		}
	}
	drawnMaps.Store(island, drawn)
	return drawn
}

func colourArg(colour magajaja.Colour) words.Arg { return words.Thing("Colour", colourNoun(colour)) }
func landArg(land magajaja.Homeland) words.Arg   { return words.Thing("Land", landNoun(land)) }
