package classic

import (
	"strconv"
	"strings"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// number is what a rank wears on its badge.
func number(rank classic.Rank, numbering settings.Numbering) string {
	switch {
	case !rank.Soldier() || (rank == classic.Spy && numbering == settings.Vintage):
		return rank.String()[:1]
	case numbering == settings.Modern:
		return strconv.Itoa(int(rank))
	}
	return strconv.Itoa(int(classic.Marshal-rank) + 1)
}

// soldier is a classic piece, face down if its rank is Unknown.
func soldier(side game.Seat, rank classic.Rank, numbering settings.Numbering) widgets.Piece {
	piece := widgets.Piece{Team: room{}.Team(side), Form: widgets.Tile}
	if rank != classic.Unknown && rank != classic.None {
		piece.Face, piece.Badge = assets.Picture("rank-"+strings.ToLower(rank.String())), number(rank, numbering)
	}
	switch rank { // these are known by their pictures
	case classic.Bomb, classic.Flag:
		piece.Tint = theme.Mix(piece.Team.Colour, theme.White, [2]float32{0.4, 0.55}[side]) // Blue is the darker
	case classic.Spy:
		piece.Tint = theme.Cream
	}
	return piece
}

// listed is a rank as a list shows it, with a question mark if it is Unknown.
func listed(side game.Seat, rank classic.Rank, numbering settings.Numbering) widgets.Piece {
	piece := soldier(side, rank, numbering)
	if rank == classic.Unknown {
		piece.Tag = "?"
	}
	return piece
}

// rankNoun is a piece by the name that the country's own edition prints.
func rankNoun(rank classic.Rank) words.Noun { return words.Piece("rank", rank) }

func pieceArg(rank classic.Rank) words.Arg { return words.Thing("Piece", rankNoun(rank)) }
func sideArg(side game.Seat) words.Arg     { return words.Thing("Side", room{}.Side(side)) }

func unitOf(rank classic.Rank, numbering settings.Numbering) faceoff.Unit {
	return faceoff.Unit{
		Value: uint8(rank), Noun: rankNoun(rank), Moves: rank.Soldier() || rank == classic.Unknown,
		Looks: [2]widgets.Piece{soldier(classic.Red, rank, numbering), soldier(classic.Blue, rank, numbering)},
	}
}
