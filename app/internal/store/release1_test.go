package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/family"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

// Release 1 wrote both folders, so they are never regenerated.
const (
	release1Folder    = "testdata/release1"
	release1Positions = "testdata/release1-positions" // where each save stood in release 1
)

func release1Copy(t *testing.T) *store.Store {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(release1Folder)))
	return store.At(dir)
}

// assertWhole demands every value of a frozen file from what we write of it now, which may have more keys.
func assertWhole(t *testing.T, frozen string, written []byte) {
	t.Helper()
	var then, now map[string]any
	_, err := toml.DecodeFile(frozen, &then)
	require.NoError(t, err)
	require.NotEmpty(t, then, frozen)
	require.NoError(t, toml.Unmarshal(written, &now))
	assert.Subset(t, dottedValues("", now), dottedValues("", then), frozen)
}

// dottedValues lists TOML's values as "seats.0.name = Zoë", and the length of each list of tables.
func dottedValues(key string, value any) (values []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			values = append(values, dottedValues(key+"."+name, inner)...)
		}
	case []map[string]any:
		values = append(values, fmt.Sprintf("%s has %d", key, len(value)))
		for i, table := range value {
			values = append(values, dottedValues(fmt.Sprintf("%s.%d", key, i), table)...)
		}
	default:
		values = append(values, fmt.Sprintf("%s = %#v", key, value))
	}
	return values
}

func TestRelease1sSavesComeBackWhole(t *testing.T) {
	files := release1Copy(t)
	entries := files.Entries()
	require.Len(t, entries, 11)
	for _, entry := range entries {
		name := filepath.Base(entry.Path)
		saved, err := files.Load(entry.Path)
		require.NoError(t, err, name)
		require.NoError(t, saved.Damage, name)

		saved.File.Actions, saved.File.Undone = saved.Match.Actions()
		assertWhole(t, filepath.Join(release1Folder, "saves", name), saved.File.Marshal())
		status := saved.Match.Status()
		assertWhole(t, filepath.Join(release1Positions, name), fmt.Appendf(nil, "played = %d\nover = %t\nwinner = %d\nreason = %q\n%s",
			saved.Match.Played(), status.Over(), status.Winner, status.Reason, record.MarshalPosition(saved.Match.Position())))
	}
}

func TestRelease1sSaveWithNoPrivacyStillMeansPeek(t *testing.T) {
	files := release1Copy(t)
	saved, err := files.Load(filepath.Join(files.Folder(), "saves", "2026-12-26-083348-classic-6eaf7e80.toml"))
	require.NoError(t, err)
	assert.Contains(t, []record.Privacy{"", record.Peek}, saved.File.Privacy)
}

func TestRelease1sPreviousVersionStillStandsInForADamagedSave(t *testing.T) {
	const name = "saves/2026-12-26-083348-triumph-2a4197cd.toml"
	files := release1Copy(t)
	path := filepath.Join(files.Folder(), name)
	require.NoError(t, os.Truncate(path, 200))
	saved, err := files.Load(path)
	require.NoError(t, err)
	require.Error(t, saved.Damage)
	assertWhole(t, filepath.Join(release1Folder, name+".previous"), saved.File.Marshal())
}

func TestRelease1sHouseRulesAndSetupsComeBackWhole(t *testing.T) {
	files := release1Copy(t)
	setupsOf := map[game.Kind]int{game.Classic: 3, game.Triumph: 1}
	for _, kind := range []game.Kind{game.Quest, game.Triumph, game.Magajaja, game.Classic} {
		frozen := func(folder, path string) string {
			return filepath.Join(release1Folder, folder, string(kind), filepath.Base(path))
		}
		presets, faults := files.Presets(kind)
		require.Empty(t, faults)
		require.Len(t, presets, 1, kind)
		assertWhole(t, frozen("rules", presets[0].Path), presets[0].Marshal())

		setups, faults := files.Formations(library, family.Everyone, kind)
		require.Empty(t, faults)
		require.Len(t, setups, setupsOf[kind], kind)
		for _, setup := range setups {
			assertWhole(t, frozen("setups", setup.Path), setup.Marshal())
		}

		last := files.LastChoices(kind)
		require.NotNil(t, last, kind)
		assertWhole(t, filepath.Join(release1Folder, "last", string(kind)+".toml"), last.Marshal())
	}
}

func TestRelease1sSettingsComeBackWhole(t *testing.T) {
	settings, err := release1Copy(t).Settings()
	require.NoError(t, err)
	written, err := toml.Marshal(settings)
	require.NoError(t, err)
	assertWhole(t, filepath.Join(release1Folder, "settings.toml"), written)
}
