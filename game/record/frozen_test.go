package record_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/record"
)

// Beside each frozen file lies where it must end. Neither may ever change: a
// difference means that people's saves no longer replay.
func frozen(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob("testdata/format*/*.toml")
	require.NoError(tb, err)
	require.NotEmpty(tb, paths)
	return paths
}

// contents has plain line ends, however Git checked the file out.
func contents(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func outcome(tb testing.TB, data []byte) string {
	tb.Helper()
	played, err := load(data)
	require.NoError(tb, err)
	status := played.Status()
	return fmt.Sprintf("# %d actions, %d turns, winner %d, reason %q\n%s",
		played.Played(), status.Turns, status.Winner, status.Reason, record.MarshalPosition(played.Position()))
}

func TestFrozenFilesStillEndWhereTheyDid(t *testing.T) {
	for _, path := range frozen(t) {
		assert.Equal(t, contents(t, strings.TrimSuffix(path, ".toml")+".end"), outcome(t, []byte(contents(t, path))), path)
	}
}

func TestSavingAFileAgainLosesNothing(t *testing.T) {
	for _, path := range frozen(t) {
		file, err := record.Read(path)
		require.NoError(t, err)
		again, err := record.Parse(path, file.Marshal())
		require.NoError(t, err)
		assert.Equal(t, []any{file.Setup, file.Seed, file.Actions, file.Undone, file.Seats}, []any{again.Setup, again.Seed, again.Actions, again.Undone, again.Seats})
		assert.Equal(t, []any{file.TimeLeft, file.Guesses}, []any{again.TimeLeft, again.Guesses})
		assert.Contains(t, string(file.Marshal()), "\nformat = "+strings.TrimPrefix(filepath.Base(filepath.Dir(path)), "format")+"\n", path)
	}
}

func TestAnActionWithOddSpacesIsSavedAsValidTOML(t *testing.T) {
	file := record.Record{Setup: record.NewSetup(game.Magajaja), Actions: []game.Action{"draw\v1"}}
	assert.Contains(t, outcome(t, file.Marshal()), "# 1 actions")
}

func TestAnUndoneActionThatNoLongerFitsIsDropped(t *testing.T) {
	played, err := load([]byte("game = 'quest'\nundone = ['roll', 'roll', 'a4']"))
	require.NoError(t, err)
	assert.Equal(t, []int{0, 1}, []int{played.Played(), played.Len()})
}
