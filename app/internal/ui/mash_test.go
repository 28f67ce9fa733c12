package ui_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

func inSettings(d *uitest.Driver) bool { return d.Has("Child lock On") }

func TestAnAdultPassesTheChildLock(t *testing.T) {
	d := start(t)
	d.Click("settings", "Child lock On", "back", "settings")
	require.False(t, inSettings(d))
	digits := strings.NewReplacer("one", "1", "two", "2", "three", "3", "four", "4", "five", "5", "six", "6", "seven", "7", "eight", "8", "nine", "9")
	words := strings.Split(d.Text(), " | ")
	for digit := range strings.SplitSeq(digits.Replace(words[len(words)-1]), ", ") {
		d.Click(widgets.SpotName(digit))
	}
	assert.True(t, inSettings(d))
}

func TestTheKeyboardMeetsTheLockEvenWhenItIsOff(t *testing.T) {
	d := start(t)
	keyboard{d}.Enter("settings")
	assert.Contains(t, d.Text(), "For grown-ups")
}

var mashedKeys = []fyne.KeyName{
	fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace, fyne.KeyTab, fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown,
	fyne.KeyEscape, fyne.KeyDelete, fyne.KeyBackspace, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyF1, fyne.KeyF11,
	fyne.KeyA, fyne.KeyL, fyne.KeyQ, fyne.KeyR, fyne.Key1, fyne.Key2, fyne.Key7, desktop.KeyShiftLeft,
}

// mash makes one random input. Some go where the hand points, so that games get somewhere.
func mash(d *uitest.Driver, chance *game.Chance) {
	frame := d.Stage.Frame()
	anywhere := func() widgets.Point {
		return frame.Bounds.At(float32(chance.Below(1000))/1000, float32(chance.Below(1000))/1000)
	}
	at, button := anywhere(), game.Pick(chance, []desktop.MouseButton{desktop.MouseButtonPrimary, desktop.MouseButtonSecondary})
	switch wanted, found := frame.Wanted(); {
	case chance.Below(4) == 0:
		d.Key(game.Pick(chance, mashedKeys))
	case chance.Below(6) == 0:
		d.Stroke(at, anywhere(), button)
	case chance.Below(2) == 0 && found:
		d.Stroke(wanted.Area.Centre(), wanted.Area.Centre(), button)
	default:
		d.Stroke(at, at.Orbit(float32(chance.Below(20)), at.X), button)
	}
}

func TestSoakRandomInputsUnderTheChildLockDoNoHarm(t *testing.T) {
	inputs := 1_000
	if os.Getenv("DINOTABLE_SOAK") != "" {
		inputs = 10_000
	}
	for _, name := range []string{"quest", "triumph", "magajaja", "classic", "electronic", "four", "legends"} {
		t.Run(name, func(t *testing.T) {
			d := start(t)
			d.Click("settings", "Child lock On", "back")
			d.Click(beginnings[name]...)
			locked, _ := d.Store.Settings()
			chance, saves, actions := game.Seed(7).Chance(name), watch(d.Store), 0
			for input := range inputs {
				saves.growth(t) // the computer may have moved
				mash(d, &chance)
				require.False(t, inSettings(d), "input %d opened the settings", input)
				grown := saves.growth(t)
				require.LessOrEqual(t, grown, 1, "input %d acted twice", input)
				actions += grown

				d.Wait(time.Duration(chance.Below(900)) * time.Millisecond)
				if d.Has("quest") { // straight back into this game
					d.Click(append(uitest.WayTo(game.Kind(name)), "play")...)
				}
			}
			assert.Greater(t, actions, inputs/100, "the inputs hardly played")
			after, err := d.Store.Settings()
			require.NoError(t, err)
			assert.Equal(t, locked, after)
		})
	}
}

// saveWatcher follows the actions of every saved game.
type saveWatcher struct {
	files   *store.Store
	texts   map[string]string
	actions map[string][]game.Action
}

func watch(files *store.Store) saveWatcher {
	return saveWatcher{files, map[string]string{}, map[string][]game.Action{}}
}

// growth counts the new actions since the last call, and fails if a save is gone or damaged.
func (w saveWatcher) growth(t *testing.T) (grown int) {
	t.Helper()
	entries := w.files.Entries()
	require.GreaterOrEqual(t, len(entries), len(w.texts), "a save is gone")
	for _, entry := range entries[:min(2, len(entries))] {
		text, err := os.ReadFile(entry.Path)
		require.NoError(t, err)
		if string(text) == w.texts[entry.Path] {
			continue
		}
		file, err := record.Parse(entry.Path, text)
		require.NoError(t, err)
		actions := slices.Concat(file.Actions, file.Undone)
		before, known := w.actions[entry.Path]
		if !known {
			before = w.inherited(actions)
		}
		require.LessOrEqual(t, len(before)-len(actions), 8, "play was erased")
		grown += max(0, len(actions)-len(before))
		w.texts[entry.Path], w.actions[entry.Path] = string(text), actions
	}
	return grown
}

// inherited is what a new save shares with an older one: a move after many undos branches off into its own.
func (w saveWatcher) inherited(actions []game.Action) []game.Action {
	longest := 0
	for _, older := range w.actions {
		shared := 0
		for shared < min(len(older), len(actions)) && older[shared] == actions[shared] {
			shared++
		}
		longest = max(longest, shared)
	}
	return actions[:longest]
}
