package store_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

// played returns one and the same game of each kind, after a number of actions.
func played(t *testing.T, kind game.Kind, actions int) *record.Record {
	t.Helper()
	file := &record.Record{Setup: record.NewSetup(kind), Seed: 1, Title: "Zoë", Seats: []record.Seat{{Name: "Zoë"}, {Level: "easy"}}}
	match, err := file.Replay()
	require.NoError(t, err)
	chance := file.Seed.Chance("test")
	for match.Played() < actions && !match.Status().Over() {
		require.NoError(t, match.Apply(game.Pick(&chance, match.View(match.Status().Turn).Legal())))
	}
	file.Actions, _ = match.Actions()
	return file
}

// shelved returns a store with one save of 4 actions, whose previous version has 3.
func shelved(t *testing.T, kind game.Kind) (files *store.Store, path string) {
	t.Helper()
	files = store.At(t.TempDir())
	save := files.NewSave()
	defer save.Close()
	require.NoError(t, save.Write(played(t, kind, 3)))
	require.NoError(t, save.Write(played(t, kind, 4)))
	return files, files.Entries()[0].Path
}

func loaded(t *testing.T, files *store.Store, path string) store.Loaded {
	t.Helper()
	saved, err := files.Load(path)
	require.NoError(t, err)
	return saved
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func put(t *testing.T, path, text string) string {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// filesIn lists the files at any depth of a folder.
func filesIn(folder ...string) (paths []string) {
	_ = filepath.WalkDir(filepath.Join(folder...), func(path string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func age(t *testing.T, by time.Duration, paths ...string) {
	t.Helper()
	for _, path := range paths {
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-by)))
	}
}

func TestSettingsStartAsTheDefaultsAndAreKept(t *testing.T) {
	files := store.At(filepath.Join(t.TempDir(), "not yet"))
	chosen, err := files.Settings()
	require.NoError(t, err)
	assert.Equal(t, settings.Default(), chosen)

	chosen.Narrator, chosen.Zoom, chosen.Speed = false, 150, settings.Fast
	require.NoError(t, files.KeepSettings(chosen))
	kept, err := files.Settings()
	require.NoError(t, err)
	assert.Equal(t, chosen, kept)
}

func TestAMistypedSettingCostsOnlyItselfAndItsFileIsKept(t *testing.T) {
	for line, reason := range map[string]string{
		"zoom = 500": "from 100 to 200", "speed = 'fasst'": `"fast"?`, "narator = true": `"narrator"?`, "speed = fast": "", "[half a line": "",
	} {
		files, text := store.At(t.TempDir()), "dark = true\n"+line+"\n\n# mine\nchild_lock = true"
		put(t, filepath.Join(files.Folder(), "settings.toml"), text)
		wanted := settings.Default()
		wanted.Dark, wanted.ChildLock = true, true
		chosen, err := files.Settings()
		require.ErrorContains(t, err, "settings.toml:2: ")
		require.ErrorContains(t, err, reason)
		assert.Equal(t, wanted, chosen)

		require.NoError(t, files.KeepSettings(chosen))
		chosen, err = files.Settings()
		require.NoError(t, err)
		assert.Equal(t, wanted, chosen)
		assert.Equal(t, text, contents(t, filesIn(files.Folder(), "damaged")[0]))
	}
}

func TestSettingsSavedByNotepadAsUnicodeAreSalvagedToo(t *testing.T) {
	files := store.At(t.TempDir())
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("zoom = 5\r\ndark = true\r\n")
	require.NoError(t, err)
	put(t, filepath.Join(files.Folder(), "settings.toml"), text)
	chosen, err := files.Settings()
	require.ErrorContains(t, err, "settings.toml:1: ")
	assert.True(t, chosen.Dark)
}

func TestSettingsThatACrashLeftEmptyAreTheDefaults(t *testing.T) {
	for _, text := range []string{"", "\n", "\ufeff", strings.Repeat("\x00", 300)} {
		files := store.At(t.TempDir())
		path := put(t, filepath.Join(files.Folder(), "settings.toml"), text)
		chosen, err := files.Settings()
		require.NoError(t, err)
		assert.Equal(t, settings.Default(), chosen)
		require.NoError(t, files.KeepSettings(chosen))
		assert.Contains(t, contents(t, path), "zoom = 100")
	}
}

func TestTheLastChoicesAreKeptForEachGame(t *testing.T) {
	files, choices := store.At(t.TempDir()), played(t, game.Quest, 0)
	require.NoError(t, files.KeepChoices(choices))
	assert.Equal(t, choices.Seats, files.LastChoices(game.Quest).Seats)
	assert.Nil(t, files.LastChoices(game.Classic))
}

func TestTheCrashLogSurvivesARestartButDoesNotGrowForEver(t *testing.T) {
	files := store.At(filepath.Join(t.TempDir(), "not yet"))
	crash := func(report []byte) string {
		log, err := files.CrashLog()
		require.NoError(t, err)
		_, err = log.Write(report)
		require.NoError(t, err)
		require.NoError(t, log.Close())
		return contents(t, log.Name())
	}
	crash([]byte("one "))
	assert.Equal(t, "one two", crash([]byte("two")))
	crash(make([]byte, 1<<20))
	assert.Equal(t, "three", crash([]byte("three")))
}
