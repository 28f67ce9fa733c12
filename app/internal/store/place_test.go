package store_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/store"
	"dinotable/game"
)

// The test copies its own program to a stick, and that copy saves a game.
func TestAFolderBesideTheProgramKeepsTheGamesOutOfTheHome(t *testing.T) {
	if os.Getenv("DINOTABLE_ON_A_STICK") != "" {
		files, err := store.ForUser()
		require.NoError(t, err)
		save := files.NewSave()
		defer save.Close()
		require.NoError(t, save.Write(played(t, game.Quest, 3)))
		return
	}
	self, err := os.Executable()
	require.NoError(t, err)
	stick := t.TempDir()
	program := filepath.Join(stick, filepath.Base(self))
	require.NoError(t, os.WriteFile(program, []byte(contents(t, self)), 0o700))
	leftAtHome := func() []string {
		home := t.TempDir()
		command := exec.Command(program, "-test.run", t.Name())
		command.Env = append(os.Environ(), "DINOTABLE_ON_A_STICK=1", "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home)
		out, err := command.CombinedOutput()
		require.NoError(t, err, string(out))
		return filesIn(home)
	}
	assert.NotEmpty(t, leftAtHome())

	data := filepath.Join(stick, store.PortableFolder)
	require.NoError(t, os.Mkdir(data, 0o700))
	assert.Empty(t, leftAtHome())
	assert.Len(t, store.At(data).Entries(), 1)
}
