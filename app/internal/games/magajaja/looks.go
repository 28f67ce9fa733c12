package magajaja

import (
	"sync"

	"dinotable/app/internal/guide"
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

// eggLook is an egg in a colour, or dark without one.
func eggLook(colour magajaja.Colour) widgets.Picture {
	if colour == "" {
		return darkEgg
	}
	return widgets.Picture{Name: glowingEgg(colour).Lit}
}

func tokenLook(land magajaja.Homeland) widgets.Look { return widgets.Token{Land: landPicture(land)} }

func taskCard(land magajaja.Homeland, task magajaja.Task) widgets.TaskCard {
	return widgets.TaskCard{Land: landPicture(land), Eggs: [2]assets.Picture{glowingEgg(task[0]).Lit, glowingEgg(task[1]).Lit}}
}

var terrains = []magajaja.Terrain{magajaja.Road, magajaja.Canyon, magajaja.Water}

var ways = map[magajaja.Card]widgets.Way{
	magajaja.Velociraptor: widgets.Cobbles, magajaja.Eoraptor: widgets.Ravine, magajaja.Mosasaurus: widgets.River,
}

func movementCard(card magajaja.Card) widgets.Card {
	return widgets.Card{Face: assets.Picture(card), Way: ways[card]}
}

var (
	emptySpace = widgets.Box{Fill: theme.RGB(0xFBEBC0), Edge: theme.Outline, Radius: widgets.Round, Line: 2}
	darkEgg    = widgets.Picture{Name: "egg-dark"}
	cardBack   = widgets.Card{}
)

// iconSpace is a space with a homeland's small picture.
func iconSpace(land magajaja.Homeland) widgets.Look {
	return guide.Emblem{Picture: widgets.Picture{Name: landPicture(land)}, Ground: emptySpace}
}

func cardNoun(card magajaja.Card) words.Noun          { return words.NounIn("dinosaur", card) }
func colourNoun(colour magajaja.Colour) words.Noun    { return words.NounIn("colour", colour) }
func landNoun(land magajaja.Homeland) words.Noun      { return words.NounIn("homeland", land) }
func terrainNoun(terrain magajaja.Terrain) words.Noun { return words.NounIn("terrain", terrain) }

// charts holds each island's widget, so that it is one look and is painted once.
var charts sync.Map

func chartOf(island *magajaja.Island) *widgets.Island {
	if chart, known := charts.Load(island); known {
		return chart.(*widgets.Island)
	}
	chart := &widgets.Island{}
	for from, site := range island.Sites() {
		space := widgets.IslandSpace{At: widgets.Point{X: float32(site.X), Y: float32(site.Y)}}
		if site.Icon != "" {
			space.Icon = landPicture(site.Icon)
		}
		chart.Spaces = append(chart.Spaces, space)
		for _, path := range island.Paths(magajaja.Space(from)) {
			if int(path.To) > from {
				chart.Paths = append(chart.Paths, widgets.IslandPath{From: from, To: int(path.To), Way: movementCard(path.Terrain.Card()).Way})
			}
		}
	}
	charts.Store(island, chart)
	return chart
}

func cardLooks(hand magajaja.Hand) []widgets.Card {
	cards := make([]widgets.Card, len(hand))
	for i, card := range hand {
		cards[i] = movementCard(card)
	}
	return cards
}

func colourArg(colour magajaja.Colour) words.Arg { return words.Thing("Colour", colourNoun(colour)) }
func landArg(land magajaja.Homeland) words.Arg   { return words.Thing("Land", landNoun(land)) }
