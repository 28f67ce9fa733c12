package words

import (
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

// Game is a game's short title.
func Game(kind game.Kind) Noun { return nounIn("game", kind) }

// Side is a seat by its colour, or in Magajaja by its number.
func Side(kind game.Kind, seat game.Seat) Noun {
	switch kind {
	case game.Magajaja:
		return nounIn("side", "player"+magajaja.PlayerOf(seat))
	case game.Classic:
		return nounIn("side", classic.ColourOf(seat))
	}
	return nounIn("side", junior.ColourOf(seat))
}

// Rank is a classic piece, by the name that the country's own edition prints.
func Rank(rank classic.Rank) Noun { return piece("rank", rank.String()) }

// Species is a piece of Quest or Triumph.
func Species(species junior.Species) Noun { return piece("dinosaur", species.String()) }

func piece(group, english string) Noun {
	if english == classic.Unknown.String() || english == classic.None.String() {
		group = "piece"
	}
	return nounIn(group, strings.ToLower(english))
}

// Egg is what a volcano hides.
func Egg(egg junior.Egg) Noun { return nounIn("egg", egg) }

// Card is a Magajaja movement card's dinosaur.
func Card(card magajaja.Card) Noun { return nounIn("dinosaur", card) }

// Glow is the colour of a Magajaja egg.
func Glow(colour magajaja.Colour) Noun { return nounIn("colour", colour) }

// Homeland is one of Magajaja's four lands.
func Homeland(land magajaja.Homeland) Noun { return nounIn("homeland", land) }

// Terrain is a kind of Magajaja path.
func Terrain(terrain magajaja.Terrain) Noun { return nounIn("terrain", terrain) }

// Animal is a player's avatar.
func Animal(avatar record.Avatar) Noun { return nounIn("animal", avatar) }
