package classic_test

import (
	"slices"
	"strings"
	"testing"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

const red, blue = classic.Red, classic.Blue

// corner completes a diagram of the board's a1 corner. With bystanders, a
// Sergeant of each side waits on j1 and j10, so that the game goes on.
func corner(diagram string, bystanders bool) string {
	rows := strings.Split(strings.TrimSpace(diagram), "\n")
	slices.Reverse(rows)
	return string(classic.Grid().Draw(3, func(at game.Square) string {
		if int(at.Row) < len(rows) && int(at.Col) < len(strings.Fields(rows[at.Row])) {
			return strings.Fields(rows[at.Row])[at.Col]
		}
		switch {
		case classic.Lake(at):
			return "~"
		case bystanders && at == playtest.At("j1"):
			return "rSe"
		case bystanders && at == playtest.At("j10"):
			return "bSe"
		}
		return "."
	}))
}

// play begins from a corner diagram, with the bystanders.
func play(t *testing.T, diagram string, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Classic, playtest.Board(corner(diagram, true)), rules...)
}

// alone begins from a corner diagram with no other pieces.
func alone(t *testing.T, diagram string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Classic, playtest.Board(corner(diagram, false)))
}

func board(diagram string) string { return corner(diagram, true) }

func view(g playtest.Game, seat game.Seat) classic.View { return g.View(seat).(classic.View) }

func rankOn(g playtest.Game, seat game.Seat, square string) classic.Rank {
	return new(view(g, seat).Board).At(playtest.At(square)).Rank
}
