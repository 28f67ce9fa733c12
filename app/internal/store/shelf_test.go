package store_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

func TestARenamedGameKeepsItsPlaceOnTheShelf(t *testing.T) {
	files, path := shelved(t, game.Quest)
	age(t, time.Hour, path)
	before := files.Entries()
	require.NoError(t, files.Rename(path, " Rainy\n\"day\" 雨 "))
	require.Error(t, files.Rename(path, record.Name(strings.Repeat("a", record.MaxName+1))))
	assert.Equal(t, before, files.Entries())
	assert.Equal(t, record.Name(`Rainy "day" 雨`), loaded(t, files, path).File.Title)
	assert.Equal(t, []int{4}, lengthsOnShelf(t, files))
}

func TestAGameBeingPlayedCannotBeRenamedOrDeleted(t *testing.T) {
	files, path := shelved(t, game.Quest)
	save := store.At(files.Folder()).Claim(path)
	require.ErrorIs(t, files.Rename(path, "Mine"), store.ErrInUse)
	_, err := files.Delete(path)
	require.ErrorIs(t, err, store.ErrInUse)
	save.Close()
	assert.NoError(t, files.Rename(path, "Mine"))
}

func TestADeletedGameComesBackWithItsPreviousVersion(t *testing.T) {
	files, path := shelved(t, game.Quest)
	before := files.Entries()
	undo, err := files.Delete(path)
	require.NoError(t, err)
	assert.Empty(t, filesIn(files.Folder(), "saves"))
	require.NoError(t, undo())
	assert.Equal(t, before, files.Entries())
	assert.Equal(t, []string{path, path + ".previous"}, filesIn(files.Folder(), "saves"))
	assert.Empty(t, filesIn(files.Folder(), "bin"))
}

func TestTheBinKeepsThingsThirtyDaysFromTheirDeletion(t *testing.T) {
	const day = 24 * time.Hour
	for days, left := range map[time.Duration]int{29: 2, 31: 0} {
		files, path := shelved(t, game.Quest)
		age(t, 100*day, path)
		_, err := files.Delete(path)
		require.NoError(t, err)
		later := store.At(files.Folder())
		later.Now = func() time.Time { return time.Now().Add(days * day) }
		later.Claim(path).Close()
		assert.Len(t, filesIn(files.Folder(), "bin"), left)
	}
}

func TestOnlyTheStoresOwnFilesAreChanged(t *testing.T) {
	files, saved := shelved(t, game.Quest)
	outside := put(t, filepath.Join(t.TempDir(), "lesson.toml"), "game = 'quest'")
	require.Error(t, files.Rename(outside, "Mine"))
	_, err := files.Delete(outside)
	require.Error(t, err)
	for _, path := range []string{outside, saved, ""} {
		_, err = files.Discard(path)
		require.Error(t, err)
	}
	assert.Error(t, files.CheckTarget(saved))
}

func TestAnExportedGameIsImportedAsACopy(t *testing.T) {
	files, path := shelved(t, game.Magajaja)
	exported := filepath.Join(t.TempDir(), "для бабушки.toml")
	require.NoError(t, files.Export(store.File{Path: exported, Data: loaded(t, files, path).File.Marshal()}))
	imported, err := files.Import(exported)
	require.NoError(t, err)
	assert.Equal(t, contents(t, path), contents(t, imported))
	assert.Equal(t, []int{4, 4}, lengthsOnShelf(t, files))
}

func TestAGameThatTheRulesRefuseIsNotImported(t *testing.T) {
	files := store.At(t.TempDir())
	_, err := files.Import(put(t, filepath.Join(t.TempDir(), "bad.toml"), "game = 'quest'\nactions = ['egg 1']"))
	require.ErrorAs(t, err, new(*record.Refused))
	assert.Empty(t, filesIn(files.Folder()))
}
