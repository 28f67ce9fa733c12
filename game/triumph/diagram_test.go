package triumph_test

import (
	"strings"
	"testing"

	"dinotable/game"
	"dinotable/game/internal/stage"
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

func play(t *testing.T, diagram string, rules ...string) stage.Table {
	t.Helper()
	return stage.Begin(t, game.Triumph, eggs+stage.Board(board(diagram)), rules...)
}

func view(g stage.Table, seat game.Seat) triumph.View { return g.View(seat).(triumph.View) }
