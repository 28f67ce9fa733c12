package ui_test

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/widgets"
)

// twinBuilds are two ways to spend as many presses, of which only the first earns a warning.
var twinBuilds = map[widgets.SpotName][2]spots{
	"classic": {
		{trayFlag, "e4", trayBomb, "a4", "b4", "j1"},
		{traySpy, "a1", traySpy, "b1", "a1", trayScout},
	},
	"triumph": {
		{"tray dinosaur.t. rex", "a1", trayRock, "a2", "b1", "a2"},
		{"tray dinosaur.triceratops", "a1", "a2", "a3", "egg 1", "c1"},
	},
}

// overhearBuilding notes all that reaches the other player while the first builds an army, and what only the builder sees.
func overhearBuilding(t *testing.T, kind widgets.SpotName, presses spots) (public []string, private string) {
	t.Helper()
	d := startUnpainted(t)
	see := func() {
		d.Stage.MouseOut()
		public = append(public, fmt.Sprint(d.Stage.Frame().Sprites, d.Stage.Focus()))
	}
	d.Click(kind, "seat 2 person", "play", "it is me", "show me", "build")
	for _, name := range presses {
		public = append(public, fmt.Sprint(restOn(d, name)))
		d.Heard = nil
		d.Click(name)
		public = append(public, fmt.Sprint(d.Heard))
	}
	private, signs := d.Text(), warningSigns(d)
	d.Heard = nil

	d.Window.Resize(fyne.NewSize(1280, 800))
	d.Wait(200 * time.Millisecond)
	require.True(t, d.Curtained())
	see()
	d.Click("it is me", "show me")
	require.NotContains(t, d.Text(), "choose", "the hand is empty")
	require.Equal(t, signs, warningSigns(d), "and her work is still there")
	d.Click("rules", "back")
	see()
	d.Click("it is me", "show me", "ready", "ready")
	see()
	d.Click("it is me", "show me")
	require.False(t, d.Has("undo") || d.Has("tray"))
	see()
	d.Click("build")
	see()
	return append(public, fmt.Sprint(d.Heard)), private
}

func TestTheRoomLearnsNothingOfATrayAHandOrAWarning(t *testing.T) {
	for kind, twins := range twinBuilds {
		t.Run(string(kind), func(t *testing.T) {
			warned, warnedSees := overhearBuilding(t, kind, twins[0])
			sound, soundSees := overhearBuilding(t, kind, twins[1])
			requireAlike(t, warned, sound)
			assert.Contains(t, warnedSees, "Your ")
			assert.NotContains(t, soundSees, "Your ")
		})
	}
}
