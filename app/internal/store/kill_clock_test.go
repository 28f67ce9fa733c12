package store_test

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dinotable/app/internal/games/classic"
	"dinotable/app/internal/host"
	"dinotable/app/internal/store"
	"dinotable/game"
	rules "dinotable/game/classic"
	"dinotable/game/record"
)

// The child is a real host, whose first player never moves, and now and then changes a guess.
const clockMinutes, secondsForAGuess = 180, 8

func guessAfter(seconds int) []game.Guess {
	ranks := rules.Ranks()
	return []game.Guess{{Piece: "e7", Rank: ranks[seconds/secondsForAGuess%len(ranks)].Code()}}
}

func TestKillsAtRandomMomentsWinBackOnlySecondsAndKeepTheGuesses(t *testing.T) {
	if path := os.Getenv(childsSave); path != "" {
		thinkUntilKilled(t, store.At(os.Getenv(childsFolder)), path)
		return
	}
	files, setup := store.At(t.TempDir()), &rules.Setup{Rules: rules.DefaultRules()}
	setup.Rules.Clock = clockMinutes
	blues, save := []game.Guess{{Piece: "a1", Rank: "Fl"}}, files.NewSave()
	require.NoError(t, save.Write(&record.Record{Setup: setup, TimeLeft: []float64{clockMinutes * 60, 77}, Guesses: [][]game.Guess{guessAfter(0), blues}}))
	save.Close()

	chance, path, mostWon := game.Seed(2).Chance("kills"), files.Entries()[0].Path, 0
	for range killCount() {
		reached := killChild(t, files, path, &chance)
		saved := loaded(t, files, path)
		require.NoError(t, saved.Damage)
		require.Len(t, files.Entries(), 1)
		won := reached - secondsThought(saved.File)
		require.Contains(t, []int{0, 1, 2, 3}, won)
		require.Contains(t, [][]game.Guess{guessAfter(reached), guessAfter(reached - 1)}, saved.File.Guesses[rules.Red])
		require.Equal(t, []any{77.0, blues}, []any{saved.File.TimeLeft[rules.Blue], saved.File.Guesses[rules.Blue]})
		mostWon = max(mostWon, won)
	}
	t.Logf("no kill won back more than %d seconds", mostWon)
}

func secondsThought(file *record.Record) int { return clockMinutes*60 - int(file.TimeLeft[rules.Red]) }

// hurried is time that jumps to whatever is waited for.
type hurried struct {
	now, due time.Duration
	then     func()
}

func (h *hurried) Now() time.Duration { return h.now }

func (h *hurried) After(wait time.Duration, then func()) (cancel func()) {
	h.due, h.then = h.now+wait, then
	return func() {}
}

// thinkUntilKilled reports each second before the host learns of it.
func thinkUntilKilled(t *testing.T, files *store.Store, path string) {
	t.Helper()
	save, source := files.Claim(path), &hurried{}
	saved := loaded(t, files, path)
	h := host.New(saved.File, saved.Match, host.Config{Game: classic.Edition, Save: save, Time: source})
	red := h.Listener(rules.Red)
	h.Clock.Run()
	for second := secondsThought(saved.File); !h.Status().Over(); second++ {
		if guess := guessAfter(second); !slices.Equal(guess, red.Now().Guesses) {
			require.NoError(t, red.Guess(guess[0]))
		}
		_, err := fmt.Println(second + 1)
		require.NoError(t, err)
		source.now = source.due
		source.then()
		require.NoError(t, h.Saving.Fault)
	}
}
