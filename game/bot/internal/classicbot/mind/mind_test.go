package mind_test

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/internal/neural"
	"dinotable/game/match"
	"dinotable/internal/roster"
)

// play has a mind look at each turn of a game, up to so many, and plays what is chosen.
func play(tb testing.TB, army classic.Army, seed game.Seed, turns int, choose func(*mind.Mind, *classic.View) game.Move) {
	tb.Helper()
	rules := classic.DefaultRules()
	rules.Army = army
	played, err := match.New(deal.Armies(&classic.Setup{Rules: rules}, seed), seed)
	require.NoError(tb, err)
	for !played.Status().Over() && played.Played() < turns {
		known, m := played.Knowledge(played.Status().Turn), mind.Mind{Weights: mind.Learned()}
		view := known.View.(classic.View)
		m.Look(belief.Recall(&view, known.Events, func() bool { return true }), &view)
		require.NoError(tb, played.Apply(choose(&m, &view).Action()))
	}
}

// A change that is meant to leave play as it is leaves the signature as it is. Any other
// must win a sequential test in the arena, and then its signature is written here.
func TestTheNodeSignatureIsUnchanged(t *testing.T) {
	const signature = "452820 nodes, moves 2df5e94f"
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round some sums in another way")
	}
	chance, nodes, moves := game.Seed(1).Chance("test"), 0, crc32.NewIEEE()
	for _, army := range []classic.Army{classic.FullArmy(), classic.BarrageArmy(), classic.DuelArmy()} {
		play(t, army, 1, 150, func(m *mind.Mind, _ *classic.View) game.Move {
			move := m.Search(t.Context(), search.Effort{Depth: 5}, &chance).Places()
			nodes += m.Nodes()
			moves.Write([]byte(move.Action()))
			return move
		})
	}
	assert.Equal(t, signature, fmt.Sprintf("%d nodes, moves %08x", nodes, moves.Sum32()))
}

func TestAHistoryThatIsKeptGivesTheSameLookAsOneThatIsRecalled(t *testing.T) {
	chance, rules := game.Seed(2).Chance("test"), classic.DefaultRules()
	rules.SilentDefense = true
	played, err := match.New(deal.Armies(&classic.Setup{Rules: rules}, 2), 2)
	require.NoError(t, err)
	kept, keeper := belief.Recall(new(played.View(classic.Red).(classic.View)), nil, nil), mind.Mind{Weights: mind.Learned()}
	for !played.Status().Over() && played.Played() < 200 {
		known, m := played.Knowledge(played.Status().Turn), mind.Mind{Weights: mind.Learned()}
		view := known.View.(classic.View)
		if m.Look(belief.Recall(&view, known.Events, func() bool { return true }), &view); view.Seat == classic.Red {
			keeper.Look(kept, &view)
			require.Equal(t, m.Scores, keeper.Scores, "turn %d", played.Played())
		}
		require.NoError(t, played.Apply(view.Moves[m.Draw(&chance, 1)].Action()))
		kept.Observe(played.Events(classic.Red)[0])
	}
}

// shows says which of the habits that a child could see a move has.
func shows(view *classic.View, move game.Move) map[string]bool {
	mover, target, bluff := view.Board.At(move.From), view.Board.At(move.To), false
	for next := range classic.Grid().Neighbours(move.To) {
		enemy := view.Board.At(next)
		bluff = bluff || enemy.BelongsTo(view.Seat.Opponent()) && enemy.Rank.Soldier() && enemy.Rank > mover.Rank
	}
	return map[string]bool{
		"attacks":  target.Rank == classic.Unknown,
		"gambles":  target.Rank == classic.Unknown && !target.Moved,
		"bluffs":   bluff && target.Empty() && !mover.Seen,
		"officers": mover.Rank >= classic.Colonel && !mover.Seen && classic.Depth(view.Seat, move.To) > classic.Depth(view.Seat, move.From),
	}
}

// Every style is asked about the same positions.
func TestEachStyleShowsInItsMoves(t *testing.T) {
	const plainly = 1.4
	chance, counts := game.Seed(1).Chance("test"), map[roster.Style]map[string]float64{roster.Steady: {}}
	for _, leaning := range style.Leaning() {
		counts[leaning] = map[string]float64{}
	}
	for seed := range game.Seed(8) {
		play(t, classic.FullArmy(), seed, 200, func(m *mind.Mind, view *classic.View) game.Move {
			plain := slices.Clone(m.Scores)
			for _, leaning := range append(style.Leaning(), roster.Steady) {
				copy(m.Scores, plain)
				m.Lean(style.Of(leaning), view)
				for habit, shown := range shows(view, view.Moves[m.Draw(&chance, 1)]) {
					counts[leaning][habit] += float64(neural.Bit(shown))
				}
			}
			return view.Moves[m.Draw(&chance, 1)]
		})
	}
	t.Log(counts)
	for leaning, habit := range map[roster.Style]string{roster.Bold: "officers", roster.Gambler: "gambles", roster.Bluffer: "bluffs"} {
		assert.Greater(t, counts[leaning][habit], plainly*counts[roster.Steady][habit], leaning)
	}
	for leaning, habit := range map[roster.Style]string{roster.Careful: "attacks", roster.Ambusher: "officers"} {
		assert.Less(t, plainly*counts[leaning][habit], counts[roster.Steady][habit], leaning)
	}
}

func TestTheWeightsAreUnderFiveMegabytes(t *testing.T) {
	var size int64
	for _, folder := range []string{".", "../../../../internal/habit"} {
		names, err := fs.Glob(os.DirFS(folder), "*.bin")
		require.NoError(t, err)
		require.NotEmpty(t, names)
		for _, name := range names {
			info, err := fs.Stat(os.DirFS(folder), name)
			require.NoError(t, err)
			size += info.Size()
		}
	}
	assert.Less(t, size, int64(5_000_000))
}

// The baseline is the search of 5,000 nodes that follows a look.
func BenchmarkLook(b *testing.B) {
	chance := game.Seed(1).Chance("test")
	var searching, whole time.Duration
	for b.Loop() {
		began := time.Now()
		play(b, classic.FullArmy(), 1, 300, func(m *mind.Mind, _ *classic.View) game.Move {
			defer func(began time.Time) { searching += time.Since(began) }(time.Now())
			return m.Search(b.Context(), search.Effort{Nodes: 5000}, &chance).Places()
		})
		whole += time.Since(began)
	}
	b.ReportMetric(float64(whole-searching)/float64(searching), "look/search")
}
