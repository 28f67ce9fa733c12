package classic

import (
	"strconv"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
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
	piece := widgets.Piece{Team: room{}.Team(side)}
	if rank != classic.Unknown && rank != classic.None {
		piece.Face, piece.Badge = assets.Picture("rank-"+strings.ToLower(rank.String())), number(rank, numbering)
	}
	return piece
}

// rankNoun is a piece by the name that the country's own edition prints.
func rankNoun(rank classic.Rank) words.Noun { return words.Piece("rank", rank) }
