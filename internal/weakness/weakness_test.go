package weakness_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/internal/weakness"
)

// place reads pieces such as "a1=Fl b1=Bo", for the first side or turned over for the second.
func place(t *testing.T, grid game.Grid, side game.Seat, pieces string, put func(game.Square, string)) {
	t.Helper()
	for piece := range strings.FieldsSeq(pieces) {
		square, code, _ := strings.Cut(piece, "=")
		at, err := grid.ParseSquare(square)
		require.NoError(t, err)
		put(turned(grid, side, at), code)
	}
}

func turned(grid game.Grid, side game.Seat, at game.Square) game.Square {
	if side == 1 {
		at.Row = grid.Rows - 1 - at.Row
	}
	return at
}

func told(grid game.Grid, side game.Seat, weaknesses []weakness.Weakness) string {
	var all []string
	for _, w := range weaknesses {
		var squares []string
		for _, at := range w.Squares {
			squares = append(squares, turned(grid, side, at).String())
		}
		all = append(all, fmt.Sprint(w.Kind, slices.Sorted(slices.Values(squares))))
	}
	return strings.Join(all, " ")
}

func TestClassicWeaknesses(t *testing.T) {
	for name, c := range map[string]struct {
		pieces string
		inTray int
		want   string
	}{
		"a Flag at the end of a lane":   {"a2=Fl j1=Sc", 0, "open_flag[a2 a3 a4]"},
		"with pieces still to come":     {"a2=Fl j1=Sc", 1, ""},
		"a Flag in a lane's mouth":      {"e4=Fl", 1, "open_flag[e4]"},
		"a Flag behind a soldier":       {"a2=Fl a4=Sc", 0, ""},
		"a Flag behind a lake":          {"c4=Fl j1=Sc", 0, ""},
		"four Bombs elsewhere":          {"c1=Fl e1=Bo f1=Bo g1=Bo h1=Bo j1=Sc", 0, "bare_flag[c1]"},
		"one of them beside it":         {"c1=Fl d1=Bo f1=Bo g1=Bo h1=Bo j1=Sc", 0, ""},
		"one Bomb in a lane":            {"e4=Bo", 1, ""},
		"two Bombs in a lane":           {"e4=Bo f4=Bo j1=Bo", 1, "shut_lane[e4 f4]"},
		"Bombs just behind a lane":      {"a4=Bo b3=Bo c4=Bo b4=Sc", 1, "shut_lane[a4 b3 c4]"},
		"a Marshal behind Bombs":        {"a1=Ma a2=Bo b1=Bo", 1, "walled_in[a1]"},
		"a Miner behind the Flag":       {"a1=Mi a2=Bo b1=Fl", 1, "walled_in[a1]"},
		"a Sergeant who waits there":    {"a1=Se a2=Bo b1=Bo", 1, ""},
		"five Sergeants who wait there": {"a1=Se b1=Se c1=Se a2=Se b2=Se a3=Bo b3=Bo c2=Bo d1=Bo", 1, "walled_in[a1 a2 b1 b2 c1]"},
		"nobody can move":               {"a1=Se a2=Bo b1=Fl", 0, "boxed_in[a1]"},
	} {
		for side := range game.Seat(2) {
			var board classic.Board
			army := classic.Army{classic.Scout: c.inTray}
			place(t, classic.Grid(), side, c.pieces, func(at game.Square, code string) {
				rank := classic.Ranks()[slices.IndexFunc(classic.Ranks(), func(rank classic.Rank) bool { return rank.Code() == code })]
				board.Put(at, classic.Piece{Side: side, Rank: rank})
				army[rank]++
			})
			assert.Equal(t, c.want, told(classic.Grid(), side, weakness.Classic(&board, side, army)), name)
		}
	}
}

func TestJuniorWeaknesses(t *testing.T) {
	for name, c := range map[string]struct{ pieces, triumph, straightQuest string }{
		"a gate":              {"a2=X b2=X a1=6", "", ""},
		"a rock in front":     {"b4=X", "front_rock[b4]", ""},
		"a shut corner":       {"a1=6 a2=X b1=X", "walled_in[a1]", ""},
		"a wall":              {"a2=X b2=X c3=X d3=X d1=X", "sealed[a2 b2 c3 d3]", "sealed[a2 b2 c3]"},
		"a way round corners": {"a4=X b4=X c2=X d2=X", "front_rock[a4 b4]", "sealed[a4 b4 c2 d2]"},
	} {
		for side := range game.Seat(2) {
			var board junior.Board
			place(t, junior.Grid(), side, c.pieces, func(at game.Square, code string) {
				board.Put(at, junior.Piece{Side: side, Species: map[string]junior.Species{"X": junior.Rock, "6": junior.Tyrannosaurus}[code]})
			})
			assert.Equal(t, c.triumph, told(junior.Grid(), side, weakness.Triumph(&board, side)), name)
			assert.Equal(t, c.straightQuest, told(junior.Grid(), side, weakness.Quest(&board, side, junior.Straight)), name)
		}
	}
}
