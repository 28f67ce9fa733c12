package classic

import (
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func pieceArg(rank classic.Rank) words.Arg { return words.Thing("Piece", regiment.Noun(rank)) }
func sideArg(side game.Seat) words.Arg     { return words.Thing("Side", room{}.Side(side)) }

func unitOf(rank classic.Rank, numbering settings.Numbering) faceoff.Unit {
	return faceoff.Unit{
		Value: uint8(rank), Noun: regiment.Noun(rank), Moves: rank.Soldier() || rank == classic.Unknown,
		Looks: []widgets.Piece{regiment.Soldier(classic.Red, rank, numbering), regiment.Soldier(classic.Blue, rank, numbering)},
	}
}
