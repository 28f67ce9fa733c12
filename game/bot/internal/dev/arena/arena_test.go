package arena_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/agent"
	"dinotable/game/bot"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/classic"
	"dinotable/game/internal/ucc"
)

const outsideWord = "outside"

// TestMain also stands in for an outside program, which behaves as its argument says.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != outsideWord {
		os.Exit(m.Run())
	}
	const rows = "FB8sB479B8\nBB31555583\n6724898974\n967B669999\n"
	switch os.Args[2] {
	case "plays":
		_ = agent.Agent{Level: bot.Easy, Seed: 1}.Play(context.Background(), os.Stdin, os.Stdout)
		return
	case "stops":
		fmt.Print(rows)
		return
	case "cheats":
		fmt.Print(rows + "0 0 DOWN 5\n")
	case "babbles":
		fmt.Println("Hello!")
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func outside(behaviour string) arena.Player {
	return arena.Program{Command: []string{os.Args[0], outsideWord, behaviour}, Patience: time.Minute}.Sit
}

func inside(level bot.Level) arena.Player { return arena.Inside(level.Choose, bot.Budget{}) }

func barrage() arena.Terms {
	terms := arena.Terms{Players: [2]string{"easy", "random"}, Rules: classic.DefaultRules(), Seed: 7}
	terms.Rules.Army = classic.BarrageArmy()
	return terms
}

func run(t *testing.T, path string, terms arena.Terms, m arena.Match) (arena.Tally, []arena.Game) {
	t.Helper()
	var err error
	m.Journal, err = arena.OpenJournal(path, terms)
	require.NoError(t, err)
	tally, err := m.Run(t.Context())
	require.NoError(t, err)
	for i := range m.Games {
		m.Games[i].Slowest = [2]time.Duration{}
	}
	return tally, slices.SortedFunc(slices.Values(m.Games), func(a, b arena.Game) int { return a.Number - b.Number })
}

func TestAMatchResumesAfterAnInterruptionAsIfThereHadBeenNone(t *testing.T) {
	path, players := filepath.Join(t.TempDir(), "new", "match.jsonl"), [2]arena.Player{inside(bot.Easy), inside(bot.Random)}
	_, whole := run(t, "", barrage(), arena.Match{Seated: players, Length: 10, Tables: 3})
	run(t, path, barrage(), arena.Match{Seated: players, Length: 5})
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, data[:len(data)-40], 0o600))

	_, resumed := run(t, path, barrage(), arena.Match{Seated: players, Length: 10, Tables: 2})
	assert.Equal(t, whole, resumed)
	kept, err := arena.ReadJournal(path)
	require.NoError(t, err)
	assert.Len(t, kept.Games, 10)

	other := barrage()
	other.Seed++
	_, err = arena.OpenJournal(path, other)
	assert.ErrorContains(t, err, "holds another match")
}

func TestThePlayersOfAPairKeepTheirSetupsAndChangeColours(t *testing.T) {
	_, games := run(t, "", barrage(), arena.Match{Seated: [2]arena.Player{inside(bot.Random), inside(bot.Random)}, Length: 3})
	turned := strings.Split(strings.TrimSpace(strings.NewReplacer("r", "b", "b", "r").Replace(string(games[1].Board))), "\n")
	slices.Reverse(turned)
	assert.Equal(t, strings.Fields(string(games[0].Board)), strings.Fields(strings.Join(turned, "\n")))
	assert.NotEqual(t, games[0].Board, games[2].Board)
}

func TestASequentialTestStopsAsSoonAsTheScoreIsPlain(t *testing.T) {
	test := arena.Test{Low: 0.5, High: 0.6}
	for verdict, levels := range map[arena.Verdict][2]bot.Level{arena.Passed: {bot.Easy, bot.Random}, arena.Failed: {bot.Random, bot.Easy}} {
		tally, _ := run(t, "", barrage(), arena.Match{Seated: [2]arena.Player{inside(levels[0]), inside(levels[1])}, Length: 400, Test: test})
		assert.Equal(t, verdict, test.Verdict(tally))
		assert.Less(t, tally.Games(), 100)
	}
}

func TestTheSequentialTestIsWrongAboutOneTimeInTwenty(t *testing.T) {
	const matches = 200
	chance, test, wrong := game.Seed(1).Chance("test"), arena.Test{Low: 0.5, High: 0.65}, 0
	for match := range matches {
		percent, right := 50, arena.Failed
		if match%2 == 0 {
			percent, right = 65, arena.Passed
		}
		var games []arena.Game
		for test.Verdict(arena.Count(games)) == arena.Undecided {
			g := arena.Game{Number: len(games)}
			if g.Winner = g.First(); chance.Below(100) >= percent {
				g.Winner = g.First().Opponent()
			}
			games = append(games, g)
		}
		if test.Verdict(arena.Count(games)) != right {
			wrong++
		}
	}
	assert.InDelta(t, 0.05, float64(wrong)/matches, 0.04)
}

func TestTheRangeIsWilsons(t *testing.T) {
	low, high := arena.Tally{Won: 23, Lost: 7}.Range()
	assert.InDeltaSlice(t, []float64{0.59, 0.88}, []float64{low, high}, 0.005)
}

func TestAnOutsideProgramPlaysBothColoursOverTheProtocol(t *testing.T) {
	terms := arena.Terms{Rules: ucc.Rules()}
	tally, games := run(t, "", terms, arena.Match{Seated: [2]arena.Player{inside(bot.Easy), outside("plays")}, Length: 2})
	assert.Equal(t, 2, tally.Games())
	for _, g := range games {
		played, err := g.Replay(terms.Rules)
		require.NoError(t, err)
		assert.Empty(t, g.Fault)
		assert.Greater(t, played.Played(), 50)
	}
}

func TestAnOutsideProgramThatMisbehavesIsNamedForWhatItDid(t *testing.T) {
	play := func(player arena.Player) (arena.Game, error) {
		return arena.Play(t.Context(), [2]arena.Player{player, inside(bot.Easy)}, ucc.Rules(), 1, 0)
	}
	g, err := play(outside("cheats"))
	require.NoError(t, err)
	assert.Equal(t, [2]int{1, 0}, arena.Count([]arena.Game{g}).Illegal)

	g, err = play(outside("stops"))
	require.NoError(t, err)
	assert.Equal(t, arena.Tally{Crashes: 1}, arena.Count([]arena.Game{g}))

	_, err = play(outside("babbles"))
	require.ErrorContains(t, err, `"Hello!" is not a row of ten pieces`)
	_, err = play(arena.Program{Command: []string{os.Args[0], outsideWord, "sleeps"}, Patience: time.Millisecond}.Sit)
	assert.ErrorIs(t, err, arena.ErrCrash)
}
