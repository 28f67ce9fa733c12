package offshoot

import (
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// Cast is who a game's ranks are.
type Cast interface {
	// Look is face down for a rank that is Unknown.
	Look(game.Seat, skirmish.Kind, settings.Numbering) widgets.Piece
	Noun(skirmish.Rank) words.Noun
	// Character is who acts a rank in a battle, and how large.
	Character(skirmish.Rank) (assets.Picture, float32)
}

// Soldiers is the cast of classic Stratego.
type Soldiers struct{}

// Look shows no power, since a soldier's goes with its rank.
func (Soldiers) Look(side game.Seat, kind skirmish.Kind, numbering settings.Numbering) widgets.Piece {
	return regiment.Soldier(side, classic.Rank(kind.Rank), numbering)
}

// Noun names a rank.
func (Soldiers) Noun(rank skirmish.Rank) words.Noun { return words.Piece("rank", rank) }

// Character is the rank's figure.
func (Soldiers) Character(rank skirmish.Rank) (assets.Picture, float32) {
	return regiment.Character(classic.Rank(rank))
}

// Looks draws one side's ranks, for pictures that explain.
func Looks(cast Cast, side game.Seat, numbering settings.Numbering) func(skirmish.Rank) widgets.Piece {
	return func(rank skirmish.Rank) widgets.Piece { return cast.Look(side, skirmish.Kind{Rank: rank}, numbering) }
}

// Wearing gives a piece a charm.
func Wearing(piece widgets.Piece, charm assets.Picture) widgets.Piece {
	piece.Charm = widgets.Picture{Name: charm}
	return piece
}

// Hidden is the kind of a piece that lies face down.
var Hidden = skirmish.Kind{Rank: skirmish.Unknown}
