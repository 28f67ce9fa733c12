package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/family"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

func fox() *family.Player { return family.New(family.Guise{Face: "fox", Name: "Zoë"}, 1) }

func hatching(baby family.Baby) func(*family.Player) {
	return func(p *family.Player) { p.Hatch(baby) }
}

// withFox returns a store whose one player has two babies, and had one before.
func withFox(t *testing.T) (files *store.Store, path string) {
	t.Helper()
	files = store.At(t.TempDir())
	require.NoError(t, files.AddPlayer(fox()))
	for _, baby := range []family.Baby{"one", "two"} {
		_, err := files.ChangePlayer(fox().ID, hatching(baby))
		require.NoError(t, err)
	}
	return files, filepath.Join(files.Folder(), "players", string(fox().ID), "player.toml")
}

func onlyPlayer(t *testing.T, files *store.Store) store.Kept {
	t.Helper()
	players, faults := files.Players()
	require.Empty(t, faults)
	require.Len(t, players, 1)
	return players[0]
}

func TestADamagedPlayerGivesWayToHerPreviousVersionAndIsKept(t *testing.T) {
	for name, spoil := range map[string]func(string) string{
		"empty":     func(string) string { return "" },
		"zeros":     func(text string) string { return strings.Repeat("\x00", len(text)) },
		"cut short": func(text string) string { return strings.Split(text, "babies")[0] },
		"mistyped":  func(text string) string { return strings.Replace(text, "]", "", 1) },
	} {
		t.Run(name, func(t *testing.T) {
			files, path := withFox(t)
			spoilt := spoil(contents(t, path))
			put(t, path, spoilt)
			kept := onlyPlayer(t, files)
			require.Error(t, kept.Damage)
			assert.False(t, kept.Afresh)
			assert.Equal(t, []family.Baby{"one"}, kept.Babies)

			_, err := files.ChangePlayer(kept.ID, hatching("three"))
			require.NoError(t, err)
			mended := onlyPlayer(t, files)
			require.NoError(t, mended.Damage)
			assert.Equal(t, []family.Baby{"one", "three"}, mended.Babies)
			copies := filesIn(files.Folder(), "damaged")
			require.Len(t, copies, 1)
			assert.Equal(t, spoilt, contents(t, copies[0]))
		})
	}
}

func TestAPlayerWhoseFileHasGoneComesBackFromHerPreviousVersion(t *testing.T) {
	files, path := withFox(t)
	require.NoError(t, os.Remove(path))
	kept := onlyPlayer(t, files)
	require.Error(t, kept.Damage)
	assert.Equal(t, []family.Baby{"one"}, kept.Babies)
}

func TestAPlayerWithNoGoodVersionKeepsHerFaceAndHerArmies(t *testing.T) {
	files, path := withFox(t)
	require.NoError(t, files.KeepFormation(library, fox().ID, library.BuiltIn(game.Classic)[0]))
	put(t, path, "?")
	put(t, path+".previous", "?")
	kept := onlyPlayer(t, files)
	assert.True(t, kept.Afresh)
	assert.Equal(t, &family.Player{ID: fox().ID, Guise: family.Guise{Face: "fox"}}, kept.Player)
	armies, _ := files.Formations(library, kept.ID, game.Classic)
	assert.Len(t, armies, 1)
}

func TestAPlayerFromANewerVersionIsNeverWritten(t *testing.T) {
	files, path := withFox(t)
	newer := strings.Replace(contents(t, path), "format = 1", "format = 2\nhats = 3", 1)
	put(t, path, newer)
	players, faults := files.Players()
	assert.Empty(t, players)
	require.Len(t, faults, 1)
	require.ErrorIs(t, faults[0], record.ErrNewer)
	_, err := files.ChangePlayer(fox().ID, hatching("three"))
	require.ErrorIs(t, err, record.ErrNewer)
	assert.Equal(t, newer, contents(t, path))
}

func TestAFullDiskLeavesAPlayerAsSheWas(t *testing.T) {
	files, _ := withFox(t)
	files.SetSync(func(*os.File) error { return syscall.ENOSPC })
	_, err := files.ChangePlayer(fox().ID, hatching("three"))
	require.ErrorIs(t, err, syscall.ENOSPC)
	assert.Equal(t, []family.Baby{"one", "two"}, onlyPlayer(t, files).Babies)
}

func TestTwoWindowsLoseNoneOfEachOthersChanges(t *testing.T) {
	const each = 15
	files, _ := withFox(t)
	var windows sync.WaitGroup
	for window := range 2 {
		windows.Go(func() {
			for i := range each {
				_, err := store.At(files.Folder()).ChangePlayer(fox().ID, hatching(family.Baby(fmt.Sprint(window, "-", i))))
				assert.NoError(t, err)
			}
		})
	}
	windows.Wait()
	assert.Len(t, onlyPlayer(t, files).Babies, 2+2*each)
}

func TestAnArmyIsListedOnlyForItsOwnerAndGoesToTheBinWithHer(t *testing.T) {
	files, _ := withFox(t)
	army, sibling := library.BuiltIn(game.Classic)[0], family.New(family.Guise{Face: "owl"}, 1).ID
	count := func(owner family.ID) int {
		kept, faults := files.Formations(library, owner, game.Classic)
		require.Empty(t, faults)
		return len(kept)
	}
	require.NoError(t, files.KeepFormation(library, fox().ID, army))
	assert.Equal(t, []int{1, 0, 0}, []int{count(fox().ID), count(sibling), count(family.Everyone)})
	assert.False(t, files.HasFormation(library, sibling, army), "a question about replacing would tell of it")

	hers, _ := files.Formations(library, fox().ID, game.Classic)
	putBack, err := files.Discard(hers[0].Path)
	require.NoError(t, err)
	assert.Zero(t, count(fox().ID))
	require.NoError(t, putBack())

	putBack, err = files.RemovePlayer(fox().ID)
	require.NoError(t, err)
	players, _ := files.Players()
	assert.Empty(t, players)
	require.NoError(t, putBack())
	assert.Equal(t, 1, count(onlyPlayer(t, files).ID))
}

func TestKillsLoseAPlayerOnlyTheChangeInFlight(t *testing.T) {
	if os.Getenv(childsSave) != "" {
		files := store.At(os.Getenv(childsFolder))
		for had := len(onlyPlayer(t, files).Babies); ; had++ {
			_, err := fmt.Println(had + 1)
			require.NoError(t, err)
			_, err = files.ChangePlayer(fox().ID, hatching(family.Baby(strconv.Itoa(had))))
			require.NoError(t, err)
		}
	}
	files, path := withFox(t)
	chance, lost := game.Seed(1).Chance("kills"), 0
	for range killCount() {
		inFlight := killChild(t, files, path, &chance)
		kept := onlyPlayer(t, files)
		require.NoError(t, kept.Damage)
		require.Contains(t, []int{inFlight - 1, inFlight}, len(kept.Babies))
		lost += inFlight - len(kept.Babies)
	}
	t.Logf("%d of %d kills lost the change in flight, and the others nothing", lost, killCount())
}
