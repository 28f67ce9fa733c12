// Package look owns how the things of each game appear: it maps species,
// ranks, eggs, cards and players to widgets.
package look

import (
	"strconv"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// Team is a seat's team. Magajaja has none: its players go by their faces.
func Team(kind game.Kind, seat game.Seat) theme.Team {
	switch kind {
	case game.Magajaja:
		return theme.Team{}
	case game.Classic:
		return [2]theme.Team{theme.Red, theme.Blue}[seat]
	default:
		return [2]theme.Team{theme.Orange, theme.Purple}[seat]
	}
}

// dinosaurs gives each species its picture and its colour on the die.
var dinosaurs = [junior.Unknown + 1]widgets.Die{
	junior.Pterodactyl:     {Face: "pterodactyl", Colour: theme.RGB(0x4FB3E8)},
	junior.Parasaurolophus: {Face: "parasaurolophus", Colour: theme.RGB(0xF07FA8)},
	junior.Triceratops:     {Face: "triceratops", Colour: theme.RGB(0xF5D33F)},
	junior.Stegosaurus:     {Face: "stegosaurus", Colour: theme.RGB(0x58B647)},
	junior.Brontosaurus:    {Face: "brontosaurus", Colour: theme.RGB(0x2F55C0)},
	junior.Tyrannosaurus:   {Face: "trex", Colour: theme.RGB(0xE0483A)},
	junior.Rock:            {Face: "rock"},
}

// Die is the die showing a species, or waiting to be rolled for None.
func Die(species junior.Species) widgets.Die {
	if species == junior.None {
		return widgets.Die{Colour: theme.White}
	}
	return dinosaurs[species]
}

// Dinosaur is a Junior piece, face down if its species is Unknown. It faces the opponent.
func Dinosaur(side game.Seat, species junior.Species) widgets.Piece {
	piece := widgets.Piece{Team: Team(game.Quest, side)}
	if face := dinosaurs[species]; face.Face != "" {
		piece.Face, piece.Tint, piece.Badge, piece.Mirror = face.Face, face.Colour, species.Code(), side == junior.Purple
	}
	return piece
}

// VolcanoEgg is a Junior egg, closed if it is hidden.
func VolcanoEgg(egg junior.Egg) widgets.Picture {
	if egg == junior.HiddenEgg {
		return widgets.Picture{Name: "egg-closed"}
	}
	return widgets.Picture{Name: assets.Picture("egg-" + egg)}
}

// Number is what a rank wears on its badge.
func Number(rank classic.Rank, numbering settings.Numbering) string {
	switch {
	case !rank.Soldier() || (rank == classic.Spy && numbering == settings.Vintage):
		return rank.String()[:1]
	case numbering == settings.Modern:
		return strconv.Itoa(int(rank))
	}
	return strconv.Itoa(int(classic.Marshal-rank) + 1)
}

// Soldier is a classic piece, face down if its rank is Unknown.
func Soldier(side game.Seat, rank classic.Rank, numbering settings.Numbering) widgets.Piece {
	piece := widgets.Piece{Team: Team(game.Classic, side)}
	if rank != classic.Unknown && rank != classic.None {
		piece.Face, piece.Badge = assets.Picture("rank-"+strings.ToLower(rank.String())), Number(rank, numbering)
	}
	return piece
}

// Land is a homeland's picture.
func Land(land magajaja.Homeland) assets.Picture { return assets.Picture("land-" + land) }

var glows = map[magajaja.Colour]uint32{
	magajaja.Red: 0xFF5A3C, magajaja.Green: 0x35C29A, magajaja.Blue: 0x3F7FFF, magajaja.Yellow: 0xFFE94A,
}

// Egg is a Magajaja egg that glows in a colour.
func Egg(colour magajaja.Colour) widgets.Egg {
	return widgets.Egg{Lit: assets.Picture("egg-" + colour), Light: theme.RGB(glows[colour])}
}

// Task is a task card, face up.
func Task(land magajaja.Homeland, task magajaja.Task) widgets.TaskCard {
	return widgets.TaskCard{Land: Land(land), Eggs: [2]assets.Picture{Egg(task[0]).Lit, Egg(task[1]).Lit}}
}

var ways = map[magajaja.Card]widgets.Way{
	magajaja.Velociraptor: widgets.Cobbles, magajaja.Eoraptor: widgets.Ravine, magajaja.Mosasaurus: widgets.River,
}

// Card is a movement card.
func Card(card magajaja.Card) widgets.Card {
	return widgets.Card{Face: assets.Picture(card), Way: ways[card]}
}
