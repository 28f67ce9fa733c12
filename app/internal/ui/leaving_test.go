package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// withFullDisk starts a game of Quest whose roll cannot be saved.
func withFullDisk(t *testing.T) (d *uitest.Driver, mend func()) {
	t.Helper()
	d = startUnpainted(t)
	obstacle := filepath.Join(d.Store.Folder(), "saves")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	d.Click("quest", "play", "ok", "die")
	d.Settle()
	return d, func() { require.NoError(t, os.Remove(obstacle)) }
}

func quits(d *uitest.Driver) (quit *bool) {
	quit = new(bool)
	d.App.AskToQuit(func() { *quit = true })
	return quit
}

func TestAGameThatIsNotSavedKeepsASignInViewUntilItIs(t *testing.T) {
	d, mend := withFullDisk(t)
	d.Click("not saved")
	assert.Contains(t, d.Text(), "can't save this game right now")
	assert.NotContains(t, d.Text(), d.Store.Folder())
	mend()
	d.Click("ok", "not saved")
	assert.Contains(t, d.Text(), "Now the game is saved.")
	d.Click("ok")
	assert.False(t, d.Has("not saved"))
	assert.Len(t, actions(d), 1)
}

func TestEveryWayOutOfAGameTriesToSaveItAgain(t *testing.T) {
	for way, leave := range map[string]func(*uitest.Driver){
		"home": func(d *uitest.Driver) { d.Click("home") }, "quit": func(d *uitest.Driver) { quits(d) }, "shutdown": func(d *uitest.Driver) { d.App.Screens.Close() },
	} {
		d, mend := withFullDisk(t)
		mend()
		leave(d)
		assert.Equal(t, []game.Action{"roll"}, actions(d), way)
	}
}

func TestLeavingAGameThatCannotBeSavedAsksAndOffersAnotherPlace(t *testing.T) {
	d, _ := withFullDisk(t)
	d.Click("home")
	require.Contains(t, d.Text(), "If you leave now, you'll lose them.")
	d.Click("stay", "rules")
	quit := quits(d)
	require.False(t, *quit)

	d.Desktop.Path = filepath.Join(t.TempDir(), "stick")
	d.Click("save elsewhere", "ok")
	assert.True(t, *quit)
	copied, err := record.Read(d.Desktop.Path + ".toml")
	require.NoError(t, err)
	assert.Equal(t, []game.Action{"roll"}, copied.Actions)
}

func TestARematchAsksAboutAnEndingThatIsNotSaved(t *testing.T) {
	d := open(t, lastEgg)
	require.NoError(t, os.WriteFile(filepath.Join(d.Store.Folder(), "saves"), nil, 0o600))
	d.Click("egg 2", "ok")
	d.Settle()
	assert.True(t, d.Has("not saved"))
	d.Click("rematch")
	assert.True(t, d.Has("stay"))
}

func TestWorkIsThrownAwayOnlyByItsOwnersWord(t *testing.T) {
	for name, c := range map[string]struct {
		open, work spots
		out        widgets.SpotName
	}{
		"an army":            {spots{"classic", "play"}, spots{"a1", "b4"}, "home"},
		"the first of two":   {spots{"triumph", "seat 2 person", "play", "it is me", "show me"}, spots{"a1", "b4", "ready"}, "home"},
		"a setup at leisure": {spots{"setups", "edit Stratego"}, spots{"mirror"}, "home"},
		"house rules":        {spots{"magajaja", "house rules"}, spots{"goal more"}, "back"},
		"an arrow":           {spots{"learn", "learn classic", "stage", "study"}, spots{"pen", "e4", "e5"}, "back"},
		"a lesson's arrow":   {spots{"learn", "learn classic", "Spy attacks Marshal"}, spots{"pen", "e4", "e5"}, "back"},
		"a branch":           {spots{"learn", "stage", "study"}, spots{"die"}, "back"},
	} {
		t.Run(name, func(t *testing.T) {
			d := startUnpainted(t)
			d.Click(c.open...)
			require.True(t, *quits(d), "there is nothing to lose yet")
			d.Click(c.work...)
			d.Settle()
			d.Stage.MouseOut()
			before := d.Stage.Frame().Sprites
			require.False(t, *quits(d))
			d.Click("keep", c.out)
			tap(d, fyne.KeyEscape)
			d.Stage.MouseOut()
			assert.Equal(t, before, d.Stage.Frame().Sprites)
			d.Click(c.out, "discard")
			assert.True(t, *quits(d))
		})
	}
}

func TestAStagedPositionIsAskedAboutAtTheEndUnlessItWasSaved(t *testing.T) {
	d := startUnpainted(t)
	d.Click("learn", "stage", "deal", "back", "back")
	require.False(t, *quits(d))
	d.Desktop.Path = filepath.Join(t.TempDir(), "position")
	d.Click("keep", "learn", "stage", "save", "as file", "ok")
	assert.True(t, *quits(d))
}

func TestAFifthIdeaAsksBeforeItPushesOutTheFirst(t *testing.T) {
	d := startUnpainted(t)
	d.OpenText(uitest.Staged(game.Classic, `actions = ["resign"]`, "", "a1=rFl e2=rSc j9=bSe"))
	for _, to := range (spots{"e3", "e4", "e5", "e6"}) {
		d.Click("e2", to)
		d.Settle()
		d.Click("the game")
	}
	d.Click("e2", "e7", "keep", "branch A", "next")
	d.Settle()
	require.Contains(t, d.Text(), "e2 to e3")
	d.Click("the game", "e2", "e7", "discard")
	d.Settle()
	assert.Contains(t, d.Text(), "e2 to e7")
}

func TestANamedSetupOrRulesSaySoWhenSavedAndAskBeforeReplacing(t *testing.T) {
	for save, c := range map[widgets.SpotName]struct {
		open spots
		edit widgets.SpotName
	}{"save": {spots{"setups", "edit Stratego"}, "mirror"}, "save rules": {spots{"magajaja", "house rules"}, "goal more"}} {
		d := startUnpainted(t)
		d.Desktop.Name = "Mine"
		d.Click(c.open...)
		d.Click(c.edit, save)
		require.Contains(t, d.Text(), "Saved as Mine.")
		d.Click("ok")
		require.True(t, *quits(d))
		d.Click(c.edit, save)
		require.Contains(t, d.Text(), "There's already one called Mine.")
		d.Click("keep")
		assert.False(t, *quits(d))
	}
}

func TestSettingsWithAFaultAreToldOfOnceAndEmptyOnesNever(t *testing.T) {
	for text, told := range map[string]bool{"": false, "zoom = 5\ndark = true": true} {
		dir := filepath.Dir(writeFile(t, "settings.toml", text))
		assert.Equal(t, told, startIn(t, dir).Has("ok"))
		again := startIn(t, dir)
		assert.False(t, again.Has("ok"))
		assert.Equal(t, told, again.Desktop.Palette == theme.Dark)
	}
}
