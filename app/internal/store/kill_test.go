package store_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/store"
	"dinotable/game"
)

// childsSave tells a copy of the test binary which save to play until it is killed.
const childsSave, childsFolder = "DINOTABLE_TEST_SAVE", "DINOTABLE_TEST_FOLDER"

const killsPerGame = 5

func killCount() int {
	if os.Getenv("DINOTABLE_SOAK") == "1" {
		return 200
	}
	return 20
}

func TestKillsAtRandomMomentsLoseOnlyTheActionInFlight(t *testing.T) {
	if path := os.Getenv(childsSave); path != "" {
		playUntilKilled(t, store.At(os.Getenv(childsFolder)), path)
		return
	}
	kills := killCount()
	chance, lost := game.Seed(1).Chance("kills"), 0
	for round := range kills / killsPerGame {
		kind := game.Kinds()[round%len(game.Kinds())]
		files, path := shelved(t, kind)
		for range killsPerGame {
			inFlight := killChild(t, files, path, &chance)
			saved := loaded(t, files, path)
			require.NoError(t, saved.Damage)
			require.Contains(t, []int{inFlight - 1, inFlight}, saved.Match.Played())
			require.Equal(t, played(t, kind, saved.Match.Played()).Actions, saved.File.Actions)
			require.Len(t, files.Entries(), 1, "a dead child's lock sent the next one to a new save")
			lost += inFlight - saved.Match.Played()
		}
		age(t, time.Hour, filesIn(files.Folder())...)
		store.At(files.Folder()).Claim(path).Close()
		assert.Equal(t, []string{filepath.Join(files.Folder(), "recent.toml"), path, path + ".previous"}, filesIn(files.Folder()))
	}
	t.Logf("%d of %d kills lost the action in flight, and the others nothing", lost, kills)
}

// killChild returns the last number that the child reported: that of the step which it had started.
func killChild(t *testing.T, files *store.Store, path string, chance *game.Chance) (inFlight int) {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childsSave+"="+path, childsFolder+"="+files.Folder())
	out, err := child.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	fatal := 1 + chance.Below(3)
	for reports, count := bufio.NewScanner(out), 1; reports.Scan(); count++ {
		inFlight, err = strconv.Atoi(reports.Text())
		require.NoError(t, err)
		if count == fatal { // the pause only picks the moment; nothing depends on its length
			time.Sleep(time.Duration(chance.Below(3000)) * time.Microsecond)
			require.NoError(t, child.Process.Kill())
		}
	}
	require.Error(t, child.Wait())
	return inFlight
}

func playUntilKilled(t *testing.T, files *store.Store, path string) {
	t.Helper()
	save := files.Claim(path)
	for file := loaded(t, files, path).File; ; {
		file = played(t, file.Setup.Kind(), len(file.Actions)+1) // a finished game is saved again
		_, err := fmt.Println(len(file.Actions))
		require.NoError(t, err)
		require.NoError(t, save.Write(file))
	}
}
