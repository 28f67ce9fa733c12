package journey_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games"
	"dinotable/app/internal/journey"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// wins plays one try to its end, with a computer in the person's seat that knows only what she would.
func wins(t *testing.T, of edition.Edition, stop journey.Stop, standIn bot.Level, seed game.Seed) bool {
	t.Helper()
	file := stop.Game(seed, record.Seat{})
	if !stop.Staged() {
		file.Setup = of.Deal(file.Setup, seed)
	}
	played, err := file.Replay()
	require.NoError(t, err)
	for status := played.Status(); !status.Over(); status = played.Status() {
		require.Less(t, status.Turns, 3000, "the game does not end with seed %v", seed)
		level := cmp.Or(file.Seats[status.Turn].Level, standIn)
		action := level.Choose(t.Context(), played.Knowledge(status.Turn), bot.SeedFor(seed, played.Played()), bot.Budget{Nodes: 500})
		require.NoError(t, played.Apply(action))
	}
	return played.Status().Winner == stop.Seat()
}

func TestEveryStopIsWonByGoodPlayWithinAFewTries(t *testing.T) {
	const tries game.Seed = 8
	eachStop(t, func(t *testing.T, of edition.Edition, stop journey.Stop) {
		for seed := range tries {
			if wins(t, of, stop, bot.Hard, seed) {
				return
			}
		}
		t.Errorf("none of %d tries was won", tries)
	})
}

func TestABeginnerWinsMostTriesAtTheFirstSevenStops(t *testing.T) {
	const tries game.Seed = 20
	for _, of := range games.All().Tiles() {
		for _, stop := range journey.Of(of)[:7] {
			won := 0
			for seed := range tries {
				if wins(t, of, stop, bot.Easy, seed) {
					won++
				}
			}
			assert.GreaterOrEqual(t, won, 14, "%s, %s", of.Kind(), stop.Name)
		}
	}
}
