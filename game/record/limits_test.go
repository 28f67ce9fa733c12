package record_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/match"
)

// shuttle is a legal game of any length: a chase, for which the referee remembers most.
func shuttle(actions int) []byte {
	moves := []string{`"a2-b2",`, `"b3-a3",`, `"b2-a2",`, `"a3-b3",`}
	board := strings.Repeat(emptyRow, 7) + ". bSc . . . . . . . .\nrMa . . . . . . . . .\n" + emptyRow
	return fmt.Appendf(nil, "game = 'classic'\nactions = [%s]\n[rules]\ntwo_squares = 0\nquiet_limit = 0\n[start]\n%s",
		strings.Join(slices.Repeat(moves, actions/4+1)[:actions], ""), playtest.Board(board))
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	for _, file := range []struct{ text, limit string }{
		{strings.Repeat("#", 8<<20+1), "limit of 8 MB"},
		{string(shuttle(match.MaxActions + 1)), "100000 actions"},
		{string(shuttle(2 * match.MaxActions)), "100000 actions"},
		{string(uccLog(t, strings.Repeat("2 BLU: 1 6 UP OK\n", 2*match.MaxActions))), "100000 actions"},
		{"a = " + strings.Repeat("[", 1000), "nest deeper"},
		{"a = " + strings.Repeat("{a=", 100_000), "nest deeper"},
		{strings.Repeat("a.", 1000) + "a = 1", "nest deeper"},
		{strings.Repeat("<a>", 100_000), "nest deeper"},
		{strings.Repeat("#\n", 4_000_000), "300000 lines"},
		{"actions = ['" + strings.Repeat("a ", 4_000_000) + "']", "10000 bytes"},
		{"format = " + strings.Repeat("1", 8_000_000), "10000 bytes"},
		{string(uccLog(t, strings.Repeat("2 ", 4_000_000))), "10000 bytes"},
		{"[" + strings.Repeat("a", 9000) + "]", "200 bytes"},
		{strings.Repeat("<a/>", 2_000_000), "tags and attributes"},
		{strings.Repeat("[[seats]]\n", 100_000), "5000 keys"},
	} {
		_, err := load([]byte(file.text))
		assert.ErrorContains(t, err, file.limit)
	}
}

func TestAGameMayHaveExactlyTheMostActions(t *testing.T) {
	played, err := load(shuttle(match.MaxActions))
	require.NoError(t, err)
	var refusal *game.Refusal
	require.ErrorAs(t, played.Apply("a1-a2"), &refusal)
	assert.Equal(t, match.RuleTooLong, refusal.Rule)
}

// Both ratios should be near 10, as loading is linear.
func BenchmarkLoadingTenTimesTheActions(b *testing.B) {
	files := [2][]byte{shuttle(2_000), shuttle(20_000)}
	var took, allocated [2]float64
	for b.Loop() {
		for i, file := range files {
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			start := time.Now()
			_, err := load(file)
			took[i] += time.Since(start).Seconds()
			runtime.ReadMemStats(&after)
			allocated[i] += float64(after.TotalAlloc - before.TotalAlloc)
			require.NoError(b, err)
		}
	}
	b.ReportMetric(took[1]/took[0], "time-ratio")
	b.ReportMetric(allocated[1]/allocated[0], "memory-ratio")
	b.ReportMetric(1000*took[1]/float64(b.N), "ms/long-game")
	b.ReportMetric(allocated[1]/float64(b.N)/1e6, "MB/long-game")
}
