// Package playtest lets a test set up a position as a teacher would type it, and
// play from there.
package playtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Setup reads the keys of a [start] table, and house rules as KEY=VALUE.
func Setup(tb testing.TB, kind game.Kind, start string, rules ...string) game.Setup {
	tb.Helper()
	file, err := record.Parse("staged", fmt.Appendf(nil, "game = %q\n[start]\n%s", kind, start))
	require.NoError(tb, err)
	for _, rule := range rules {
		require.NoError(tb, file.Set(rule))
	}
	return file.Setup
}

// Board writes a diagram as the board key of a [start] table.
func Board(diagram string) string { return "board = '''\n" + diagram + "'''\n" }

// Fault returns why a setup cannot begin.
func Fault(tb testing.TB, kind game.Kind, start string, rules ...string) string {
	tb.Helper()
	_, err := Setup(tb, kind, start, rules...).Begin(0)
	require.ErrorAs(tb, err, new(*game.SetupError))
	return err.Error()
}

// Bots has the levels take turns until the game ends or has so many actions.
// It fails on an illegal choice.
func Bots(t *testing.T, setup game.Setup, seed game.Seed, actions int, levels ...bot.Level) *match.Match {
	t.Helper()
	played, err := match.New(deal.Armies(setup, seed), seed)
	require.NoError(t, err)
	for !played.Status().Over() && played.Played() < actions {
		seat := played.Status().Turn
		level := levels[int(seat)%len(levels)]
		require.NoError(t, played.Apply(level.Choose(t.Context(), played.Knowledge(seat), bot.SeedFor(seed, played.Played()), bot.Budget{})))
	}
	return played
}

// Game is a game under test.
type Game struct {
	*match.Match
	t testing.TB
}

// Begin starts a game from seed 0.
func Begin(tb testing.TB, kind game.Kind, start string, rules ...string) Game {
	tb.Helper()
	played, err := match.New(Setup(tb, kind, start, rules...), 0)
	require.NoError(tb, err)
	return Game{played, tb}
}

// Play applies actions that must be legal. Commas part them.
func (g Game) Play(actions string) Game {
	g.t.Helper()
	for action := range strings.SplitSeq(actions, ",") {
		require.NoError(g.t, g.Apply(game.Action(action)), action)
	}
	return g
}

// Allows checks that an action is legal, and takes it back.
func (g Game) Allows(action game.Action) Game {
	g.t.Helper()
	g.Play(string(action)).Seek(g.Played() - 1)
	return g
}

// Refuses checks that an action is refused by a rule.
func (g Game) Refuses(action game.Action, rule game.Rule) Game {
	g.t.Helper()
	var refusal *game.Refusal
	require.ErrorAs(g.t, g.Apply(action), &refusal, action)
	assert.Equal(g.t, rule, refusal.Rule, "%s: %s", action, refusal)
	return g
}

// Awaits checks whose turn it is.
func (g Game) Awaits(seat game.Seat) Game {
	g.t.Helper()
	require.Equal(g.t, seat, g.Status().Turn, "%+v", g.Status())
	return g
}

// Ends checks the result.
func (g Game) Ends(winner game.Seat, reason game.Reason) Game {
	g.t.Helper()
	assert.Equal(g.t, g.Status().Ended(winner, reason), g.Status())
	return g
}

// Tells checks what a seat learns from the latest action.
func (g Game) Tells(seat game.Seat, events ...game.Event) Game {
	g.t.Helper()
	assert.Equal(g.t, events, g.Events(seat))
	return g
}

// Shows checks the whole board, whatever the diagram's spacing.
func (g Game) Shows(diagram string) Game {
	g.t.Helper()
	_, board, _ := strings.Cut(record.MarshalPosition(g.Position()), `board = """`)
	assert.Equal(g.t, strings.Fields(diagram), strings.Fields(strings.ReplaceAll(board, `"`, "")), board)
	return g
}

// At reads a square such as "e4".
func At(name string) game.Square {
	square, err := game.Grid{Cols: 10, Rows: 10}.ParseSquare(name)
	if err != nil {
		panic(err)
	}
	return square
}

// Move reads a move such as "e4-e5".
func Move(name string) game.Move {
	from, to, _ := strings.Cut(name, "-")
	return game.Move{From: At(from), To: At(to)}
}

// Squares reads squares that spaces part.
func Squares(names string) (squares []game.Square) {
	for name := range strings.FieldsSeq(names) {
		squares = append(squares, At(name))
	}
	return squares
}
