package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/internal/stage"
	"dinotable/game/match"
	"dinotable/game/record"
)

// playOut fails on an illegal choice, or a game far longer than any should be.
func playOut(t *testing.T, setup game.Setup, seed game.Seed, levelOf func(game.Seat) bot.Level) game.Status {
	t.Helper()
	played, err := match.New(deal.Armies(setup, seed), seed)
	require.NoError(t, err)
	for !played.Status().Over() {
		require.Less(t, played.Played(), 5000, "seed %v", seed)
		seat := played.Status().Turn
		require.NoError(t, played.Apply(levelOf(seat).Choose(t.Context(), played.Knowledge(seat), bot.SeedFor(seed, played.Played()), bot.Budget{})))
	}
	return played.Status()
}

func TestEasyBeatsRandom(t *testing.T) {
	for kind, games := range map[game.Kind]game.Seed{game.Quest: 100, game.Triumph: 40, game.Magajaja: 40, game.Classic: 10} {
		wins := 0
		for seed := range games {
			easy := game.Seat(seed % 2)
			levels := map[game.Seat]bot.Level{easy: bot.Easy, easy.Opponent(): bot.Random}
			if playOut(t, record.NewSetup(kind), seed, func(seat game.Seat) bot.Level { return levels[seat] }).Winner == easy {
				wins++
			}
		}
		t.Logf("%s: easy won %d of %d", kind, wins, games)
		assert.Greater(t, float64(wins)/float64(games), 0.65, kind)
	}
}

func TestEasyPlaysItsGamesToAnEndUnderHouseRules(t *testing.T) {
	for _, setup := range []game.Setup{
		stage.Setup(t, game.Quest, "", "meteorite=rearrange", "exposed=straight"),
		stage.Setup(t, game.Triumph, "", "quiet_limit=0"),
		stage.Setup(t, game.Magajaja, "", "players=4", "goal=6", "eggs=by_homeland", "hands=hidden"),
		stage.Setup(t, game.Magajaja, "", "goal=12", "eggs=shown"),
		stage.Setup(t, game.Magajaja, "", "goal=12"),
		stage.Setup(t, game.Classic, "", "army=duel", "rescue=true", "silent_defense=true"),
	} {
		decided := 0
		for seed := range game.Seed(10) {
			if playOut(t, setup, seed, func(game.Seat) bot.Level { return bot.Easy }).Winner != game.Nobody {
				decided++
			}
		}
		assert.GreaterOrEqual(t, decided, 7, "%+v", setup)
	}
}
