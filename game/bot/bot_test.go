package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/internal/playtest"
	"dinotable/game/record"
)

// winner also fails on a game far longer than any should be.
func winner(t *testing.T, setup game.Setup, seed game.Seed, levels ...bot.Level) game.Seat {
	t.Helper()
	status := playtest.Bots(t, setup, seed, 5000, levels...).Status()
	require.True(t, status.Over(), "seed %v", seed)
	return status.Winner
}

// Hard gets only a glance here, so it meets easy. The full ladder takes minutes: see docs/measurements.md.
func TestHigherLevelsWinMore(t *testing.T) {
	below := map[bot.Level]bot.Level{bot.Hatchling: bot.Random, bot.Easy: bot.Hatchling, bot.Medium: bot.Easy, bot.Hard: bot.Easy}
	for kind, games := range map[game.Kind]game.Seed{game.Quest: 100, game.Triumph: 60, game.Magajaja: 100, game.Classic: 20} {
		for level, weaker := range below {
			t.Run(fmt.Sprint(kind, "/", level), func(t *testing.T) {
				lead := 0
				for seed := range games {
					seats := []bot.Level{weaker, weaker}
					seats[seed%2] = level
					switch winner(t, record.NewSetup(kind), seed, seats...) {
					case game.Seat(seed % 2):
						lead++
					case game.Nobody:
					default:
						lead--
					}
				}
				assert.Positive(t, lead)
			})
		}
	}
}

func TestEveryLevelPlaysToWinUnderHouseRules(t *testing.T) {
	const games = 4
	for _, setup := range []game.Setup{
		playtest.Setup(t, game.Quest, "", "meteorite=rearrange", "exposed=straight", "match_again=true"),
		playtest.Setup(t, game.Quest, "", "meteorite=gentle", "pieces=[2,2,2,2,2,2,4]"),
		playtest.Setup(t, game.Triumph, "", "quiet_limit=0", "pterodactyl=always", "stuck=lose"),
		playtest.Setup(t, game.Magajaja, "", "players=4", "goal=6", "eggs=by_homeland", "hands=hidden"),
		playtest.Setup(t, game.Magajaja, "", "goal=12", "eggs=shown"),
		playtest.Setup(t, game.Magajaja, "", "players=3", "mismatch=fly"),
		playtest.Setup(t, game.Classic, "", "army=duel", "rescue=true", "silent_defense=true"),
		playtest.Setup(t, game.Classic, "", "army=barrage", "aggressor_advantage=true", "single_use_bombs=true", "scout_strike=false", "two_squares=5"),
	} {
		for _, level := range bot.Levels()[1:] {
			decided := 0
			for seed := range game.Seed(games) {
				if winner(t, setup, seed, level) != game.Nobody {
					decided++
				}
			}
			assert.GreaterOrEqual(t, decided, games/2, "%s in %+v", level, setup)
		}
	}
}

// thinking returns a moment of each game at which hard has something to think about.
func thinking(t *testing.T) (moments []game.Knowledge) {
	t.Helper()
	for _, kind := range game.Kinds() {
		played := playtest.Bots(t, record.NewSetup(kind), 3, 25, bot.Easy)
		for len(played.View(played.Status().Turn).Legal()) < 3 {
			played.Seek(played.Played() - 1)
		}
		moments = append(moments, played.Knowledge(played.Status().Turn))
	}
	return moments
}

func TestHardRepeatsItselfUnderANodeBudget(t *testing.T) {
	for _, known := range thinking(t) {
		choice := bot.Hard.Choose(t.Context(), known, 7, bot.Budget{Nodes: 20_000})
		for cores := range 3 {
			assert.Equal(t, choice, bot.Hard.Choose(t.Context(), known, 7, bot.Budget{Nodes: 20_000, Cores: cores}))
		}
	}
}
