package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
	"dinotable/game/match"
)

// middleGame returns a searcher and its root moves once the armies have met.
func middleGame(tb testing.TB) (*searcher, []option) {
	tb.Helper()
	played, err := match.New(&classic.Setup{Rules: classic.DefaultRules()}, 1)
	require.NoError(tb, err)
	chance := game.Seed(1).Chance("test")
	for {
		known := played.Knowledge(played.Status().Turn)
		view := known.View.(classic.View)
		picture := belief.Read(&view, known.Events, func() bool { return true })
		if played.Played() < 80 {
			require.NoError(tb, played.Apply(Move(tb.Context(), &view, picture, &chance, Effort{Depth: 1, Cores: 1}).Action()))
			continue
		}
		var options []option
		for _, move := range view.Moves {
			options = append(options, option{move: core.MoveOf(move)})
		}
		return &searcher{position: *newPosition(&view, picture), limit: &limit{ctx: tb.Context()}, memo: make(memo, 1<<14)}, options
	}
}

func (s *searcher) weighAll(options []option) {
	clear(s.memo)
	for _, o := range options {
		s.weigh(o, 7, -infinity)
	}
}

func TestTheSearchAllocatesNothingAndLeavesThePositionAsItWas(t *testing.T) {
	s, options := middleGame(t)
	before := s.position
	assert.Zero(t, testing.AllocsPerRun(1, func() { s.weighAll(options) }))
	assert.Greater(t, s.nodes, 10_000)
	assert.Equal(t, before, s.position)
}

func BenchmarkSearch(b *testing.B) {
	s, options := middleGame(b)
	b.ReportAllocs()
	for b.Loop() {
		s.weighAll(options)
	}
	b.ReportMetric(float64(s.nodes)/b.Elapsed().Seconds(), "nodes/s")
}
