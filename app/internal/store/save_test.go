package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

func TestASaveCutAtAnyByteFallsBackOrIsTheSameGame(t *testing.T) {
	for _, kind := range append(game.Kinds(), game.Electronic, game.Legends) {
		files, path := shelved(t, kind)
		whole, previous := contents(t, path), string(played(t, kind, 3).Marshal())
		for length := len(whole); length >= 0; length-- {
			require.NoError(t, os.Truncate(path, int64(length)))
			saved, want := loaded(t, files, path), whole
			if saved.Damage != nil {
				want = previous
			}
			require.Equal(t, want, string(saved.File.Marshal()), "%s cut to %d bytes", kind, length)
		}
	}
}

func TestADamagedSaveIsCopiedBeforePlayGoesOn(t *testing.T) {
	files, path := shelved(t, game.Classic)
	damaged := contents(t, path)[:200]
	put(t, path, damaged)
	save := files.Claim(path)
	defer save.Close()
	require.Error(t, loaded(t, files, path).Damage)
	require.NoError(t, save.Write(played(t, game.Classic, 5)))

	assert.Equal(t, 5, loaded(t, files, path).Match.Played())
	assert.Equal(t, 3, loaded(t, files, path+".previous").Match.Played())
	copies := filesIn(files.Folder(), "damaged")
	require.Len(t, copies, 1)
	assert.Equal(t, damaged, contents(t, copies[0]))
}

func TestASaveFromANewerVersionIsRefusedAndLeftAlone(t *testing.T) {
	files, path := shelved(t, game.Quest)
	newer := strings.Replace(contents(t, path), "format = 1", "format = 3", 1)
	put(t, path, newer)
	_, err := files.Load(path)
	require.ErrorIs(t, err, record.ErrNewer)
	require.ErrorIs(t, files.Rename(path, "Mine"), record.ErrNewer)

	save := files.Claim(path)
	defer save.Close()
	require.NoError(t, save.Write(played(t, game.Quest, 5)))
	assert.Equal(t, newer, contents(t, path))
}

func lengthsOnShelf(t *testing.T, files *store.Store) (lengths []int) {
	t.Helper()
	for _, entry := range files.Entries() {
		lengths = append(lengths, loaded(t, files, entry.Path).Match.Played())
	}
	return lengths
}

func TestCopiesThatOpenOneSaveNeverOverwriteEachOther(t *testing.T) {
	files, path := shelved(t, game.Classic)
	var claimed, done sync.WaitGroup
	lengths := []int{10, 11, 12, 13}
	claimed.Add(len(lengths))
	for _, length := range lengths {
		file := played(t, game.Classic, length)
		done.Go(func() {
			save := store.At(files.Folder()).Claim(path)
			defer save.Close()
			claimed.Done()
			claimed.Wait()
			assert.NoError(t, save.Write(file))
			assert.NoError(t, save.Write(file))
		})
	}
	done.Wait()
	assert.ElementsMatch(t, lengths, lengthsOnShelf(t, files))
}

func TestCopiesKeepApartEvenWhereTheDiskCannotLock(t *testing.T) {
	files, path := shelved(t, game.Classic)
	if os.Symlink(filepath.Join("no", "such", "folder"), path+".lock") != nil {
		t.Skip("this system gives no symbolic links")
	}
	for i, save := range []*store.Save{files.Claim(path), store.At(files.Folder()).Claim(path)} {
		require.NoError(t, save.Write(played(t, game.Classic, 10+i)))
		save.Close()
	}
	assert.ElementsMatch(t, []int{10, 11}, lengthsOnShelf(t, files))
}

func TestAFileFromOutsideIsNeverWritten(t *testing.T) {
	files, path := store.At(t.TempDir()), put(t, filepath.Join(t.TempDir(), "lesson.toml"), "game = 'quest'")
	save := files.Claim(path)
	defer save.Close()
	require.NoError(t, save.Write(played(t, game.Quest, 1)))
	assert.Equal(t, "game = 'quest'", contents(t, path))
	assert.Equal(t, []string{path}, filesIn(filepath.Dir(path)))
	assert.Equal(t, []int{1}, lengthsOnShelf(t, files))
}

func TestAFullDiskLeavesTheSaveWholeAndLaterSavingWorks(t *testing.T) {
	files, path := shelved(t, game.Triumph)
	save := files.Claim(path)
	files.SetSync(func(*os.File) error { return syscall.ENOSPC })
	require.ErrorIs(t, save.Write(played(t, game.Triumph, 5)), syscall.ENOSPC)
	assert.Equal(t, []int{4}, lengthsOnShelf(t, files))

	files.SetSync((*os.File).Sync)
	require.NoError(t, save.Write(played(t, game.Triumph, 6)))
	save.Close()
	assert.Equal(t, []int{6}, lengthsOnShelf(t, files))
	assert.Equal(t, []string{path, path + ".previous"}, filesIn(files.Folder(), "saves"))
}

func TestAPreviousVersionThatCannotBeWrittenDoesNotBlockTheSave(t *testing.T) {
	files, path := shelved(t, game.Triumph)
	require.NoError(t, os.Remove(path+".previous"))
	put(t, filepath.Join(path+".previous", "in the way"), "")
	save := files.Claim(path)
	defer save.Close()
	require.NoError(t, save.Write(played(t, game.Triumph, 5)))
	assert.Equal(t, []int{5}, lengthsOnShelf(t, files))
}

func TestAFolderThatCannotBeWrittenFailsUntilItCan(t *testing.T) {
	obstacle := put(t, filepath.Join(t.TempDir(), "config"), "a file, which stops root too")
	files := store.At(filepath.Join(obstacle, "dinotable"))
	save := files.NewSave()
	defer save.Close()
	require.Error(t, save.Write(played(t, game.Quest, 1)))
	require.Error(t, files.KeepSettings(settings.Default()))
	assert.Empty(t, files.Entries())

	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, save.Write(played(t, game.Quest, 2)))
	assert.Equal(t, []int{2}, lengthsOnShelf(t, files))
}

func TestASaveWaitsForTheDiskOnce(t *testing.T) {
	files, path := shelved(t, game.Quest)
	waits := 0
	files.SetSync(func(*os.File) error { waits++; return nil })
	save := files.Claim(path)
	defer save.Close()
	require.NoError(t, files.KeepChoices(played(t, game.Quest, 0)))
	require.NoError(t, save.Write(played(t, game.Quest, 5)))
	assert.Equal(t, 1, waits)
}

func TestLeftoversAreSweptButNotWhatIsInUse(t *testing.T) {
	files, path := shelved(t, game.Quest)
	save := files.Claim(path)
	defer save.Close()
	beside := func(name string) string { return put(t, filepath.Join(filepath.Dir(path), name), "") }
	age(t, time.Hour, path+".lock", beside("gone.toml.lock"), beside(".writing-old"))
	inFlight := beside(".writing-new")

	store.At(files.Folder()).Claim(path).Close()
	assert.ElementsMatch(t, []string{path, path + ".previous", path + ".lock", inFlight}, filesIn(files.Folder(), "saves"))
}
