// Package regiment owns what classic Stratego shares with its offshoots on the screen: the soldiers and their
// battles, the count of an army, the trail of a move, pencilled guesses, and giving up.
package regiment

import (
	"strconv"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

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
	piece := widgets.Piece{Team: Team(side), Form: widgets.Tile}
	if rank != classic.Unknown && rank != classic.None {
		piece.Face, piece.Badge = assets.Picture("rank-"+strings.ToLower(rank.String())), Number(rank, numbering)
	}
	switch rank { // these are known by their pictures
	case classic.Bomb, classic.Flag:
		piece.Tint = theme.Mix(piece.Team.Colour, theme.White, paleness(piece.Team))
	case classic.Spy:
		piece.Tint = theme.Cream
	}
	return piece
}

// Listed is a rank as a list shows it, with a question mark if it is Unknown.
func Listed(side game.Seat, rank classic.Rank, numbering settings.Numbering) widgets.Piece {
	piece := Soldier(side, rank, numbering)
	if rank == classic.Unknown {
		piece.Tag = "?"
	}
	return piece
}

// Noun is a piece by the name that the country's own edition prints.
func Noun(rank classic.Rank) words.Noun { return words.Piece("rank", rank) }

// Character is who acts a rank in a battle, and how large: the stronger, the larger.
func Character(rank classic.Rank) (assets.Picture, float32) {
	picture := assets.Picture("figure-" + strings.ToLower(rank.String()))
	switch {
	case rank == classic.Unknown:
		return "figure-unknown", 320
	case !rank.Soldier():
		return picture, 310
	}
	return picture, 280 + 11*float32(rank)
}

// Team is a seat's colours.
func Team(seat game.Seat) theme.Team {
	return [...]theme.Team{theme.Red, theme.Blue, theme.Green, theme.Yellow}[seat]
}

// paleness is how much white goes into the disc behind a picture. A dark team needs more.
func paleness(team theme.Team) float32 {
	if team.Ink == theme.Outline {
		return 0.4
	}
	return 0.55
}
