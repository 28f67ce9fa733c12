package playtest

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/record"
)

// Pieces writes pieces such as "a1=rFl e6=bMa" as the board key of a [start] table.
func Pieces(cols, rows int8, pieces string) string {
	cells := map[string]string{}
	for piece := range strings.FieldsSeq(pieces) {
		at, cell, _ := strings.Cut(piece, "=")
		cells[at] = cell
	}
	return Board(string(game.Grid{Cols: cols, Rows: rows}.Draw(1, func(at game.Square) string { return cmp.Or(cells[at.String()], ".") })))
}

// RefusesInSecret checks that an action is refused by a rule, and whether the reason is kept from the room.
func (g Game) RefusesInSecret(action game.Action, rule game.Rule, secret bool) Game {
	g.t.Helper()
	var refusal *game.Refusal
	require.ErrorAs(g.t, g.Refuses(action, rule).Apply(action), &refusal)
	assert.Equal(g.t, secret, refusal.Secret, action)
	return g
}

// FaultIn checks that a game file is refused with a cause, at the line that ◀ marks.
func FaultIn(tb testing.TB, text, cause string) {
	tb.Helper()
	opening, _, _ := strings.Cut(text, "◀")
	file, err := record.Parse("typed.toml", []byte(strings.ReplaceAll(text, "◀", "")))
	if err == nil {
		_, err = file.Replay()
	}
	require.ErrorContains(tb, err, cause)
	assert.ErrorContains(tb, err, fmt.Sprintf("typed.toml:%d: ", 1+strings.Count(opening, "\n")))
}
