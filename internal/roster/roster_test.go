package roster_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

type heapRules struct {
	Stones int `toml:"stones" about:"how many there are"`
}

// heapSetup is a game that can be written down, but not begun.
type heapSetup struct {
	game.Setup
	kind  game.Kind
	Rules heapRules `toml:"rules"`
	Start struct{}  `toml:"start"`
}

func (s *heapSetup) Kind() game.Kind { return s.kind }

type heapView struct{ Best game.Action }

func (heapView) Legal() []game.Action { return []game.Action{"1", "2", "3"} }

// strangeView belongs to a game that joins no list.
type strangeView struct{ heapView }

func chooseHeap(_ context.Context, d roster.Decision[heapView], level roster.Level) game.Action {
	return d.View.Best + " at " + game.Action(level)
}

func hintHeap(_ context.Context, d roster.Decision[heapView]) (game.Action, roster.Reason) {
	return d.View.Best, "best"
}

func init() {
	roster.Setups.Add(func() game.Setup { return &heapSetup{kind: "heap", Rules: heapRules{Stones: 7}} })
	roster.Players.Add(roster.NewPlayer(chooseHeap, hintHeap))
}

func TestTheShippedGamesAreListedInTheirOrder(t *testing.T) {
	assert.Equal(t, append(game.Kinds(), game.Electronic, game.Four, game.Legends, "heap"), roster.Setups.Kinds())
	for _, kind := range game.Kinds() {
		state, err := record.NewSetup(kind).Begin(1)
		require.NoError(t, err)
		_, found := roster.Players.For(state.View(0))
		assert.True(t, found, kind)
	}
}

func TestAFileCanNameAGameThatJoined(t *testing.T) {
	file, err := record.Parse("saved", []byte("game = ' Heap '\n[rules]\nstones = 9"))
	require.NoError(t, err)
	assert.Equal(t, []record.HouseRule{{Key: "stones", Value: "9", Default: "7", About: "how many there are"}}, record.HouseRules(file.Setup))
	reread, err := record.Parse("saved", file.Marshal())
	require.NoError(t, err)
	assert.Equal(t, file.Setup, reread.Setup)

	_, err = record.Parse("saved", []byte("game = 'heep'"))
	assert.EqualError(t, err, `saved:1: game: "heep" is not known; did you mean "heap"?`)
}

func TestAnUnknownGameIsNoOtherGame(t *testing.T) {
	_, err := roster.Setups.New("chess")
	require.EqualError(t, err, `the game "chess" is not known`)
	assert.Nil(t, record.NewSetup("chess"))

	chess := &heapSetup{kind: "chess", Rules: heapRules{Stones: 32}}
	assert.Equal(t, []record.HouseRule{{Key: "stones", Value: "32", About: "how many there are"}}, record.HouseRules(chess))
	assert.Equal(t, &heapSetup{Rules: chess.Rules}, record.RulesOnly(chess))
}

func TestAPlayerThatJoinedChoosesAndHints(t *testing.T) {
	known := game.Knowledge{View: heapView{Best: "2"}}
	assert.Equal(t, game.Action("2 at easy"), bot.Easy.Choose(t.Context(), known, 1, bot.Budget{}))
	assert.Equal(t, bot.Advice{Action: "2", Reason: "best"}, bot.Hint(t.Context(), known, 1, bot.Budget{}))
}

func TestAGameWithNoPlayerIsPlayedAtRandom(t *testing.T) {
	known := game.Knowledge{View: strangeView{}}
	_, found := roster.Players.For(known.View)
	assert.False(t, found)
	assert.Equal(t, bot.Random.Choose(t.Context(), known, 1, bot.Budget{}), bot.Hard.Choose(t.Context(), known, 1, bot.Budget{}))
}
