package triumph_test

import (
	"strings"
	"testing"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

const orange, purple = junior.Orange, junior.Purple

const eggs = `
orange_eggs = ["nest", "stolen", "meteorite"]
purple_eggs = ["nest", "stolen", "meteorite"]
`

// board completes a diagram of the highest rows: its first line is row 9.
func board(diagram string) string {
	diagram = strings.TrimSpace(diagram) + "\n"
	return diagram + strings.Repeat(". . . .\n", junior.Rows-strings.Count(diagram, "\n"))
}

func play(t *testing.T, diagram string, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Triumph, eggs+playtest.Board(board(diagram)), rules...)
}

func view(g playtest.Game, seat game.Seat) triumph.View { return g.View(seat).(triumph.View) }
