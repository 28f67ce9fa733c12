package bot_test

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

// fuse is a context that ends once it has been polled so often. A search polls
// every 256 nodes, so the polls count its work.
type fuse struct {
	context.Context
	length, polls int
}

func (f *fuse) Err() error {
	if f.polls++; f.polls > f.length {
		return context.Canceled
	}
	return nil
}

// windingDown is how many polls may follow the one that ends a search.
const windingDown = 4

// metronome is a context that never ends, and takes a second over each poll.
type metronome struct{ context.Context }

func (metronome) Err() error {
	time.Sleep(time.Second)
	return nil
}

var allDay = bot.Budget{Time: 24 * time.Hour, Cores: 1}

// searches are the two ways to make hard think.
var searches = map[string]func(context.Context, game.Knowledge, bot.Budget) game.Action{
	"move": func(ctx context.Context, known game.Knowledge, budget bot.Budget) game.Action {
		return bot.Hard.Choose(ctx, known, 7, budget)
	},
	"hint": func(ctx context.Context, known game.Knowledge, budget bot.Budget) game.Action {
		return bot.Hint(ctx, known, 7, budget).Action
	},
}

// onTheLargestMap has the most spaces and paths, and a hand of six Pterodactyls.
func onTheLargestMap(tb testing.TB) game.Knowledge {
	tb.Helper()
	file, err := record.Read("testdata/bigmap-hard.toml")
	require.NoError(tb, err)
	played, err := file.Replay()
	require.NoError(tb, err)
	return played.Knowledge(0)
}

// afterALongDance is a classic game of 4,000 steps and no fight.
func afterALongDance(t *testing.T) game.Knowledge {
	t.Helper()
	played := playtest.Bots(t, playtest.Setup(t, game.Classic, "", "quiet_limit=0", "two_squares=0", "more_squares=false"), 1, 0)
	chance := game.Seed(1).Chance("dance")
	for played.Played() < 4000 {
		view := played.View(played.Status().Turn).(classic.View)
		if move := game.Pick(&chance, view.Moves); view.Board.At(move.To).Empty() {
			require.NoError(t, played.Apply(move.Action()))
		}
	}
	return played.Knowledge(played.Status().Turn)
}

func TestHardAnswersOnceItsContextEnds(t *testing.T) {
	for _, known := range thinking(t) {
		for _, patience := range []time.Duration{0, 20 * time.Millisecond} {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			assert.Contains(t, known.View.Legal(), bot.Hard.Choose(ctx, known, 7, bot.Budget{Time: 24 * time.Hour, Cores: 4}))
			cancel()
		}
	}
}

func TestASearchDoesNoMoreWorkOnceItsContextEnds(t *testing.T) {
	for _, known := range append(thinking(t), onTheLargestMap(t)) {
		for name, search := range searches {
			t.Run(fmt.Sprintf("%T/%s", known.View, name), func(t *testing.T) {
				for _, length := range []int{0, 1, 20} {
					ctx := &fuse{Context: t.Context(), length: length}
					assert.Contains(t, known.View.Legal(), search(ctx, known, allDay))
					assert.Positive(t, ctx.polls)
					assert.LessOrEqual(t, ctx.polls, length+windingDown)
				}
			})
		}
	}
}

// The clock is synctest's, so only the polls move it.
func TestASearchKeepsToItsTime(t *testing.T) {
	budget := bot.Budget{Time: 8 * time.Second, Cores: 1}
	for _, known := range append(thinking(t), onTheLargestMap(t), afterALongDance(t)) {
		for name, search := range searches {
			synctest.Test(t, func(t *testing.T) {
				began := time.Now()
				assert.Contains(t, known.View.Legal(), search(metronome{t.Context()}, known, budget))
				assert.Positive(t, time.Since(began), "%T %s", known.View, name)
				assert.LessOrEqual(t, time.Since(began), budget.Time+windingDown*time.Second, "%T %s", known.View, name)
			})
		}
	}
}

func TestAPlanIsCutShortAlikeByItsContextAndItsNodes(t *testing.T) {
	played, changed := playtest.Bots(t, record.NewSetup(game.Magajaja), 3, 40, bot.Easy), 0
	for moment := range played.Played() {
		known := played.KnowledgeAt(moment, played.StatusAt(moment).Turn)
		if known.View.(magajaja.View).Phase != magajaja.Moving {
			continue
		}
		for name, search := range searches {
			hurried := search(&fuse{Context: t.Context()}, known, allDay)
			assert.Equal(t, hurried, search(t.Context(), known, bot.Budget{Nodes: 1}), name)
			if hurried != search(t.Context(), known, allDay) {
				changed++
			}
		}
	}
	assert.Positive(t, changed)
}

func TestAPlanCutShortStillTakesASureGlow(t *testing.T) {
	g := playtest.Begin(t, game.Magajaja, `
		tokens = { mountains = 15, sea = 10, forest = 20, oasis = 6 }
		eggs = { red = 0, green = 12, blue = 24, yellow = 26 }
		hands = [["eoraptor", "mosasaurus"], []]
		tasks = { mountains = ["red green"], sea = ["red green"], forest = ["yellow red"], oasis = ["blue yellow"] }`, "eggs=shown")
	want := bot.Advice{Action: "26 mosasaurus 20", Reason: bot.ReasonSureGlow}
	assert.Equal(t, want, bot.Hint(&fuse{Context: t.Context()}, g.Knowledge(0), 1, allDay))
}

// Reading a classic game's past takes longer with every move.
func TestALongGameIsNotReadPastTheEndOfTheContext(t *testing.T) {
	known := afterALongDance(t)
	viewAlone := game.Knowledge{View: known.View}
	for _, level := range []bot.Level{bot.Medium, bot.Hard} {
		for seed := range game.Seed(3) {
			hurried := level.Choose(&fuse{Context: t.Context()}, known, seed, allDay)
			assert.Equal(t, level.Choose(&fuse{Context: t.Context()}, viewAlone, seed, allDay), hurried, level)
			assert.Contains(t, known.View.Legal(), hurried, level)
		}
	}
}

// The baseline is the same hand on our island.
func BenchmarkAHintOnTheLargestMap(b *testing.B) {
	largest := onTheLargestMap(b)
	ours := playtest.Begin(b, game.Magajaja, "").Knowledge(0)
	copy(ours.View.(magajaja.View).Hands, largest.View.(magajaja.View).Hands)
	timed := func(ctx context.Context, known game.Knowledge) float64 {
		began := time.Now()
		bot.Hint(ctx, known, 1, bot.Budget{})
		return float64(time.Since(began))
	}
	ended, cancel := context.WithCancel(b.Context())
	cancel()
	var onLargest, onOurs, cancelled float64
	for b.Loop() {
		onLargest += timed(b.Context(), largest)
		onOurs += timed(b.Context(), ours)
		cancelled += timed(ended, largest)
	}
	b.ReportMetric(onLargest/float64(b.N), "ns/op")
	b.ReportMetric(onLargest/onOurs, "largest/ours")
	b.ReportMetric(cancelled/onLargest, "cancelled/whole")
}
