package ui

import (
	field "dinotable/app/internal/games/classic"
	valley "dinotable/app/internal/games/junior"
	island "dinotable/app/internal/games/magajaja"
	"dinotable/app/internal/look"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// edition is how the window offers one game.
type offering struct {
	age      string
	colour   theme.Colour
	icon     assets.Picture
	tile     []tilePart
	newTable func() table.Table
	helps    []record.Help
	// pastes is true where players share setups as plain text.
	pastes bool
}

// tilePart is one picture of a tile, placed in shares of the tile's width.
type tilePart struct {
	look widgets.Look
	at   widgets.Rect
}

func part(look widgets.Look, x, y, size float32) tilePart {
	return tilePart{look, widgets.Point{X: x, Y: y}.Around(size, size)}
}

func tilted(die widgets.Die) widgets.Die {
	die.Turn = -12
	return die
}

var noneOrAll = []record.Help{record.NoHelp, record.AllSeen}

var editions = map[game.Kind]offering{
	game.Quest: {
		age: "4+", colour: theme.RGB(0xFFE08A), icon: "egg-stolen",
		tile:     []tilePart{part(tilted(look.Die(junior.Triceratops)), 0.36, 0.36, 0.7), part(pictured("egg-stolen"), 0.68, 0.72, 0.58)},
		newTable: func() table.Table { return &valley.Quest{} },
		helps:    []record.Help{record.NoHelp, record.LastThree, record.AllSeen},
	},
	game.Triumph: {
		age: "6+", colour: theme.RGB(0xC6E8A0), icon: "trex",
		tile: []tilePart{
			part(pictured("fx-clash"), 0.7, 0.26, 0.4), part(pictured("trex"), 0.35, 0.38, 0.66),
			part(widgets.Picture{Name: "triceratops", Mirror: true}, 0.66, 0.74, 0.62),
		},
		newTable: func() table.Table { return &valley.Triumph{} }, helps: noneOrAll,
	},
	game.Magajaja: {
		age: "6+", colour: theme.RGB(0x2F6F8F), icon: "egg-legendary",
		tile: []tilePart{
			part(widgets.Halo{Colour: look.Egg(magajaja.Yellow).Light}, 0.5, 0.44, 0.9), part(pictured("egg-yellow"), 0.5, 0.42, 0.52),
			part(pictured("egg-red"), 0.2, 0.76, 0.34), part(pictured("egg-blue"), 0.8, 0.76, 0.34), part(pictured("egg-green"), 0.5, 0.86, 0.32),
		},
		newTable: func() table.Table { return &island.Magajaja{} }, helps: noneOrAll,
	},
	game.Classic: {
		age: "8+", colour: theme.RGB(0xBBDDF5), icon: "rank-marshal",
		tile: []tilePart{
			part(pictured("rank-flag"), 0.74, 0.3, 0.48), part(pictured("rank-marshal"), 0.38, 0.56, 0.72), part(pictured("rank-bomb"), 0.79, 0.84, 0.36),
		},
		newTable: func() table.Table { return &field.Classic{} }, pastes: true, helps: noneOrAll,
	},
}

// secretive reports whether players of this setup have something to hide from each other.
func secretive(setup game.Setup) bool {
	if setup, ok := setup.(*magajaja.Setup); ok {
		return setup.Rules.Hands == magajaja.HandsHidden
	}
	return setup.Kind() != game.Quest
}
