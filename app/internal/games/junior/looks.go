package junior

import (
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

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

// Dinosaur is a Junior piece, behind its side's plant if its species is Unknown. It faces the opponent.
func Dinosaur(side game.Seat, species junior.Species) widgets.Piece {
	piece := widgets.Piece{Team: Room{}.Team(side), Form: widgets.Figure, Hideout: assets.Picture("hide-" + junior.ColourOf(side))}
	if face := dinosaurs[species]; face.Face != "" {
		piece.Face, piece.Badge, piece.Mirror = face.Face, species.Code(), side == junior.Purple
	}
	return piece
}

// Character is who acts a species on a stage, and how large: the stronger, the larger.
func Character(species junior.Species) (assets.Picture, float32) {
	if species == junior.Rock {
		return dinosaurs[species].Face, 300
	}
	return dinosaurs[species].Face, 230 + 30*float32(species)
}

// VolcanoEgg is a Junior egg, closed if it is hidden.
func VolcanoEgg(egg junior.Egg) widgets.Picture {
	if egg == junior.HiddenEgg {
		return ClosedEgg
	}
	return widgets.Picture{Name: assets.Picture("egg-" + egg)}
}

// ClosedEgg is an egg on its volcano.
var ClosedEgg = widgets.Picture{Name: "egg-closed"}

// SpeciesNoun is what sentences call a piece.
func SpeciesNoun(species junior.Species) words.Noun { return words.Piece("dinosaur", species) }

func eggNoun(egg junior.Egg) words.Noun { return words.NounIn("egg", egg) }

// DinosaurArg fills the {{.Dinosaur}} of a message.
func DinosaurArg(species junior.Species) words.Arg {
	return words.Thing("Dinosaur", SpeciesNoun(species))
}

// UnitOf is a species as battles and sheets show it.
func UnitOf(species junior.Species) faceoff.Unit {
	return faceoff.Unit{
		Value: uint8(species), Noun: SpeciesNoun(species), Moves: species != junior.Rock,
		Looks: []widgets.Piece{Dinosaur(junior.Orange, species), Dinosaur(junior.Purple, species)},
	}
}

// SideArg fills the {{.Side}} of a message.
func SideArg(side game.Seat) words.Arg { return words.Thing("Side", Room{}.Side(side)) }

// Strength is how many dots a piece wears. A rock outlasts even the T. rex.
func Strength(species junior.Species) int {
	if species == junior.Rock {
		return int(junior.Tyrannosaurus) + 1
	}
	return int(species)
}
