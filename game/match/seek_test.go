package match_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
	"dinotable/game/match"
)

// wander plays a classic game of any length, in which two full armies never fight.
func wander(b *testing.B, actions int) *match.Match {
	played, chance := playtest.Begin(b, game.Classic, "", "quiet_limit=0"), game.Seed(1).Chance("play")
	for range actions {
		view := played.View(played.Status().Turn).(classic.View)
		steps := slices.DeleteFunc(view.Legal(), func(action game.Action) bool {
			move, err := classic.Grid().ParseMove(string(action))
			return err != nil || !view.Board.At(move.To).Empty()
		})
		require.NoError(b, played.Apply(game.Pick(&chance, steps)))
	}
	return played.Match
}

// The ratio must stay below 2, and should be near 1.
func BenchmarkJumpingInAGameTenTimesAsLong(b *testing.B) {
	const jumps = 100
	games, chance := [2]*match.Match{wander(b, 200), wander(b, 2_000)}, game.Seed(1).Chance("jump")
	var took [2]float64
	for b.Loop() {
		for i, played := range games {
			start := time.Now()
			for range jumps {
				played.Seek(chance.Below(played.Len() + 1))
				played.View(game.Referee)
			}
			took[i] += time.Since(start).Seconds()
		}
	}
	b.ReportMetric(took[1]/took[0], "time-ratio")
	b.ReportMetric(1e6*took[0]/jumps/float64(b.N), "µs/short-jump")
	b.ReportMetric(1e6*took[1]/jumps/float64(b.N), "µs/long-jump")
}
