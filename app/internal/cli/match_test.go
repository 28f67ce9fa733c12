package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/games"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

func TestTheSameSeedPlaysTheSameMatch(t *testing.T) {
	play := func(seed string) string {
		return output(t, "match", "quest", "--players", "easy,random", "--games", "8", "--seed", seed, "--think", "40ms")
	}
	first := play("2a")
	assert.Equal(t, first, play("2A"))
	assert.NotEqual(t, first, play("2b"))
}

func TestMatchRotatesSeatsAndItsScoreAgreesWithItsFiles(t *testing.T) {
	const games = 6
	for kind, flags := range map[string]string{
		"quest":    "--players easy,random --set meteorite=gentle",
		"triumph":  "--players easy,random --set quiet_limit=6",
		"classic":  "--players easy,random --set army=barrage",
		"magajaja": "--players easy,random,random --set goal=2",
	} {
		folder := filepath.Join(t.TempDir(), "new folder")
		printed := output(t, append([]string{"match", kind, "--out", folder, "--seed", "7", "--games", strconv.Itoa(games), "--json"}, strings.Fields(flags)...)...)
		paths, err := filepath.Glob(filepath.Join(folder, "*.toml"))
		require.NoError(t, err)
		require.Len(t, paths, games)

		wins, draws, turns := make([]int, 1+strings.Count(flags, ",")), 0, 0
		for number, path := range paths {
			file, err := record.Read(path)
			require.NoError(t, err)
			played, err := file.Replay()
			require.NoError(t, err)
			require.True(t, played.Status().Over())
			require.Equal(t, bot.Easy, file.Seats[number%len(wins)].Level)
			turns += played.Status().Turns
			if winner := played.Status().Winner; winner == game.Nobody {
				draws++
			} else {
				wins[(int(winner)+games-number)%len(wins)]++
			}
		}
		want, err := json.Marshal(map[string]any{"games": games, "wins": wins, "draws": draws, "mean_turns": float64(turns) / games})
		require.NoError(t, err)
		assert.JSONEq(t, string(want), printed, kind)
	}
}

func TestThereIsNoProgressBarWhenStderrIsAFile(t *testing.T) {
	stderr, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	require.NoError(t, err)
	assert.Zero(t, cli.Program{Editions: games.All(), Stdout: &strings.Builder{}, Stderr: stderr}.Run([]string{"match", "quest", "--games", "3"}))
	require.NoError(t, stderr.Close())
	written, err := os.ReadFile(stderr.Name())
	require.NoError(t, err)
	assert.Empty(t, string(written))
}

func TestAnOutFolderThatCannotBeMadeIsAFailure(t *testing.T) {
	assert.Contains(t, complaint(t, "match", "quest", "--games", "1", "--out", save(t, "")), "--out")
}
