package ui_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/widgets"
)

// small keeps painting cheap; the layout is that of 1024 by 768.
var small = fyne.NewSize(512, 384)

func startIn(t *testing.T, dir string) *uitest.Driver {
	t.Helper()
	d := uitest.Start(dir, small, 1)
	t.Cleanup(d.Close)
	return d
}

func start(t *testing.T) *uitest.Driver {
	t.Helper()
	return startIn(t, t.TempDir())
}

// startUnpainted is for long tests that look at no pixels.
func startUnpainted(t *testing.T) *uitest.Driver {
	t.Helper()
	d := uitest.Machine{Unpainted: true}.Start(t.TempDir(), fyne.NewSize(1024, 768), 1)
	t.Cleanup(d.Close)
	return d
}

// shows reports whether a look is on the screen.
func shows(d *uitest.Driver, look widgets.Look) bool {
	return slices.ContainsFunc(d.Stage.Frame().Sprites, func(sprite widgets.Sprite) bool { return sprite.Plain() == look })
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// open starts the program on a game file.
func open(t *testing.T, text string) *uitest.Driver {
	t.Helper()
	d := start(t)
	d.Open(writeFile(t, "game.toml", text))
	d.Settle()
	return d
}

func actions(d *uitest.Driver) []game.Action {
	if len(d.Store.Entries()) == 0 {
		return nil
	}
	return uitest.Latest(d.Store).File.Actions
}

type spots = []widgets.SpotName

// beginnings are the presses from the home screen to the first turn.
var beginnings = map[string]spots{
	"quest":                   {"quest", "play"},
	"quest for two, hidden":   {"quest", "seat 1 person", "hide eggs", "play", "it is me", "show me", "egg 1", "egg 3", "ready", "it is me", "show me", "ready"},
	"triumph":                 {"triumph", "play", "a1", "b4", "ready"},
	"triumph behind curtains": {"triumph", "seat 2 person", "privacy curtain", "play", "it is me", "show me", "ready", "it is me", "show me", "ready"},
	"magajaja":                {"magajaja", "play"},
	"magajaja for four":       {"magajaja", "add player", "add player", "seat 4 computer", "seat 4 hard", "preset Expert", "play"},
	"classic":                 {"classic", "play", "shuffle", "mirror", "undo", "ready"},
	"electronic":              {"classic", "electronic", "play", "a1", "a3", "undo", "mirror", "ready"},
	"four":                    {"classic", "four", "preset Teams", "play", "shuffle", "ready"},
	"legends":                 {"classic", "legends", "play", "shuffle", "ready"},
	"legends by key card":     {"classic", "legends", "seat 2 person", "privacy key_card", "play", "it is me", "show me", "ready", "it is me", "show me", "ready"},
	"duel for two":            {"classic", "seat 2 person", "preset Duel", "privacy peek", "play", "it is me", "show me", "ready", "it is me", "show me", "ready"},
}

func TestEachGameIsClickedThroughToItsEndAndARematch(t *testing.T) {
	for name, beginning := range beginnings {
		t.Run(name, func(t *testing.T) {
			d := startUnpainted(t)
			d.Click(beginning...)
			d.PlayOn(math.MaxInt, d.Click)
			require.True(t, uitest.Latest(d.Store).Match.Status().Over())
			assert.Regexp(t, "wins?!|draw!", d.Text())

			d.Click("rematch")
			assert.False(t, d.Has("rematch"))
		})
	}
}

func TestEachGameIsPlayedThroughByKeyboardAlone(t *testing.T) {
	for _, name := range []string{"quest", "triumph", "magajaja", "duel for two"} {
		t.Run(name, func(t *testing.T) {
			d := start(t)
			keyboard{d}.Enter(beginnings[name]...)
			d.PlayOn(math.MaxInt, keyboard{d}.Enter)
			assert.True(t, d.Has("rematch"))
		})
	}
}

func TestAGameWaitsWhereItWasLeft(t *testing.T) {
	for _, name := range []string{"quest", "triumph", "magajaja", "classic"} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			d := startIn(t, dir)
			d.Click(beginnings[name]...)
			d.PlayOn(5, d.Click)
			d.Click("undo", "redo")
			d.Stage.MouseOut()
			played, before := actions(d), d.Stage.Frame().Sprites
			d.App.Screens.Close()

			d = startIn(t, dir)
			d.Click("continue 1")
			d.Stage.MouseOut()
			assert.Equal(t, before, d.Stage.Frame().Sprites)
			d.PlayOn(1, d.Click)
			assert.Equal(t, played, actions(d)[:len(played)])
			assert.Len(t, d.Store.Entries(), 1)
		})
	}
}

func TestANewGameNeverReplacesAnOldOne(t *testing.T) {
	d := start(t)
	d.Click("quest", "play", "home", "quest", "play", "home")
	d.Wait(time.Second)
	assert.True(t, d.Has("continue 2"))
}

func TestUndoGoesBackPastTheComputerAndNeverRerolls(t *testing.T) {
	d := start(t)
	d.Click("quest", "play")
	d.PlayOn(2, d.Click)
	played := actions(d)
	require.Len(t, played, 4)

	d.Click("undo")
	assert.Equal(t, played[:1], actions(d))
	prompt := d.Text()
	d.Click("undo", "die")
	d.Settle()
	assert.Equal(t, prompt, d.Text())
}

func TestUndoStopsAComputerThatIsThinking(t *testing.T) {
	d := start(t)
	d.Click(beginnings["triumph"]...)
	d.Click("a4", "a5")
	d.Click("undo")
	d.Wait(time.Minute)
	assert.Empty(t, actions(d))
}

func TestTwoComputersPlayOnByThemselves(t *testing.T) {
	d := start(t)
	d.Click("magajaja", "seat 1 computer", "play")
	d.Settle()
	assert.True(t, d.Has("rematch"))
}

func TestAMagajajaRematchRotatesTheStarter(t *testing.T) {
	d := start(t)
	d.Click("magajaja", "seat 2 person", "play")
	d.PlayOn(math.MaxInt, d.Click)
	d.Click("rematch")
	assert.Contains(t, d.Text(), "Panda, choose an egg")
}

func TestAWinSuggestsTheNextGame(t *testing.T) {
	d := open(t, lastEgg)
	d.Click("egg 2")
	d.Settle()
	d.Click("next step")
	assert.Contains(t, d.Text(), "Triumph")
	assert.True(t, d.Has("play"))
}

// lastEgg is Quest with purple through to the eggs; the second is the stolen one.
const lastEgg = `game = "quest"
[start]
orange_eggs = ["meteorite", "stolen", "nest"]
board = """
p1 p2 p2 p2
.  .  .  .
.  .  .  .
.  .  .  .
.  .  .  .
.  .  .  .
.  .  .  .
.  .  .  .
o3 .  .  .
"""`

func TestAFileFromOutsideIsPlayedOnInANewSave(t *testing.T) {
	d, path := start(t), writeFile(t, "lesson.toml", lastEgg)
	d.Open(path)
	d.Click("egg 3")
	assert.Equal(t, []game.Action{"egg 3"}, actions(d))
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, lastEgg, string(after))
}

func TestABrokenFileGetsOneMessage(t *testing.T) {
	d := open(t, "game = \"quest\"\n[rules]\nmeteorit = \"gentle\"")
	assert.Contains(t, d.Text(), `game.toml:3: the key "meteorit" is not known; did you mean "meteorite"?`)
	d.Click("ok")
	assert.True(t, d.Has("quest"))
}

func TestEveryRealRecordOpensForReview(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"gravon/*.xml", "chases/*.xml", "ucc-2012/*.log"} {
		found, err := filepath.Glob(filepath.Join("..", "..", "..", "..", "shared", "data", pattern))
		require.NoError(t, err)
		paths = append(paths, found...)
	}
	if len(paths) == 0 {
		t.Skip("the recorded games are not beside the repository")
	}
	d := startUnpainted(t)
	for _, path := range paths {
		d.Open(path)
		if filepath.Base(filepath.Dir(path)) == "chases" {
			assert.Contains(t, d.Text(), "more_squares", path)
			d.Click("ok")
		}
		require.Contains(t, d.Text(), "Move 0 of", path)
		d.Click("next", "last")
		require.False(t, d.Has("next"), path)
		d.Click("back")
	}
	assert.Empty(t, d.Store.Entries())
}

func TestLeaningOnUndoErasesNothing(t *testing.T) {
	d := start(t)
	d.Click("quest", "play")
	d.PlayOn(12, d.Click)
	played, path := actions(d), d.Store.Entries()[0].Path
	for range 20 {
		d.Key(fyne.KeyPageUp)
	}
	d.Click("die")
	old, err := d.Store.Load(path)
	require.NoError(t, err)
	assert.Equal(t, played, old.File.Undone)
	assert.Len(t, d.Store.Entries(), 2)
}

func TestADragThatIsInterruptedMovesNothing(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, "", "", "a1=rSc b3=rMa j9=bSe"))
	from, to := d.Spot("b3").Area.Centre(), d.Spot("a3").Area.Centre()
	d.Stage.MouseDown(d.Mouse(from, desktop.MouseButtonPrimary))
	tap(d, fyne.KeyF1, fyne.KeyEscape)
	d.Stage.MouseUp(d.Mouse(to, desktop.MouseButtonPrimary))
	assert.Empty(t, actions(d))
}

func TestAResizeRepeatsNoFanfareAndStopsNoComputer(t *testing.T) {
	d := open(t, lastEgg)
	d.Click("egg 2")
	d.Settle()
	heard := len(d.Heard)
	d.Window.Resize(fyne.NewSize(600, 400))
	assert.Len(t, d.Heard, heard)

	d = start(t)
	d.Click("quest", "seat 1 starts", "play")
	d.Window.Resize(fyne.NewSize(600, 400))
	d.Wait(time.Minute)
	assert.Len(t, actions(d), 2)
}
