package store_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

var library = games.All().Formations()

// flagless is a classic army whose Flag has been taken off.
type flagless struct{ formation.Lineup }

func (l flagless) Typed() (formation.Keys, []string) {
	keys, cells := l.Lineup.Typed()
	cells[slices.Index(cells, classic.Flag.Code())] = "."
	return keys, cells
}

func TestAnyNameGetsASafeFileOfItsOwn(t *testing.T) {
	names := []record.Name{
		"CON", "nul.txt", "..", ".", "../../up", `C:\x`, "a/b", "a?b", "a b", "A B", "a b 2", "恐竜", "डायनासोर", "🦖", "🦕",
		record.Name(strings.Repeat("𠀀", record.MaxName)), record.Name(strings.Repeat("𠀀", record.MaxName-1)),
	}
	files := store.At(t.TempDir())
	for _, rules := range preset.BuiltIn(uitest.Edition(game.Quest))[:2] {
		for _, name := range names {
			require.NoError(t, files.KeepPreset(preset.Preset{Name: name, Rules: rules.Rules}))
		}
		kept, faults := files.Presets(game.Quest)
		assert.Empty(t, faults)
		var keptNames []record.Name
		for _, own := range kept {
			keptNames = append(keptNames, own.Name)
			assert.Equal(t, rules.Rules, own.Rules)
			assert.Regexp(t, `^quest[-\pL\pM\d]*\.toml$`, filepath.Base(own.Path))
		}
		assert.ElementsMatch(t, names, keptNames)
		assert.Len(t, filesIn(files.Folder()), len(names))
	}
}

func TestAFileThatCannotBeReadIsReportedAndNeverReplaced(t *testing.T) {
	files := store.At(t.TempDir())
	newer := put(t, filepath.Join(files.Folder(), "rules", "quest", "quest-ours.toml"), "format = 3")
	put(t, filepath.Join(files.Folder(), "rules", "quest", "stray.toml"), "game = 'classic'")
	require.NoError(t, files.KeepPreset(preset.Preset{Name: "Ours", Rules: record.NewSetup(game.Quest)}))
	kept, faults := files.Presets(game.Quest)
	assert.Len(t, kept, 1)
	require.Len(t, faults, 2)
	require.ErrorIs(t, faults[0], record.ErrNewer)
	require.ErrorContains(t, faults[1], "it is for classic, not quest")
	assert.Equal(t, "format = 3", contents(t, newer))
}

func TestWhatCouldNotBeReadBackIsNotKept(t *testing.T) {
	files := store.At(t.TempDir())
	require.ErrorContains(t, files.KeepPreset(preset.Preset{Name: " ", Rules: record.NewSetup(game.Quest)}), "needs a name")
	require.ErrorContains(t, files.KeepPreset(preset.Preset{Name: "Ours", Rules: &classic.Setup{}}), "Flag")
	require.ErrorContains(t, files.KeepFormation(library, family.Everyone, formation.Formation{Name: "Ours", Game: game.Classic, Lineup: flagless{library.BuiltIn(game.Classic)[0].Lineup}}), "Flag")
	assert.Empty(t, filesIn(files.Folder()))
}

func TestADiscardedFormationComesBackUnlessItsPlaceIsTaken(t *testing.T) {
	files, own := store.At(t.TempDir()), library.BuiltIn(game.Triumph)[0]
	require.NoError(t, files.KeepFormation(library, family.Everyone, own))
	kept, _ := files.Formations(library, family.Everyone, game.Triumph)
	require.Len(t, kept, 1)
	own.Path = kept[0].Path

	undo, err := files.Discard(own.Path)
	require.NoError(t, err)
	assert.NoFileExists(t, own.Path)
	require.NoError(t, undo())
	kept, _ = files.Formations(library, family.Everyone, game.Triumph)
	assert.Equal(t, []formation.Formation{own}, kept)

	undo, err = files.Discard(own.Path)
	require.NoError(t, err)
	require.NoError(t, files.KeepFormation(library, family.Everyone, own))
	assert.ErrorContains(t, undo(), "A different file is there")
}
