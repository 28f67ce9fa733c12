//go:build linux && cgo

package app_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/family"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/widgets"
)

func TestTheRealWindowRollsInThreeClicksFromAnEmptyFolder(t *testing.T) {
	p := newPlayer(t, laptop)
	p.launch()
	p.press("quest", "play", "die")
	p.awaitSave(func(g store.Loaded) bool { return g.Match.Played() == 1 })
	players, _ := p.files.Players()
	require.Len(t, players, 1)
	assert.Contains(t, players[0].In(game.Quest).Tips, family.Tip("roll"))
}

func TestTheRealWindowSurvivesAKill(t *testing.T) {
	p := newPlayer(t, laptop)
	p.withoutTips()
	p.launch()
	p.press("quest", "play")
	p.killAndResume(p.play(3))
}

func TestTheWindowFillsTheScreenAtFirstAndThenComesBackAsItWasLeft(t *testing.T) {
	for scale, screen := range map[string]image.Point{"1": laptop, "1.5": {1920, 1080}} {
		t.Run(fmt.Sprint(screen, " at ", scale), func(t *testing.T) {
			p, whole := newPlayer(t, screen), image.Rectangle{Max: screen}
			p.scale = scale
			p.launch()
			require.True(t, p.place.In(whole), "the window is at %v", p.place)
			assert.Equal(t, screen.X, p.place.Dx())
			assert.Greater(t, p.place.Dy(), screen.Y-40)
			p.quit()
			require.True(t, p.files.Window().Maximised)

			require.NoError(t, p.files.KeepWindow(store.Window{Width: 3840, Height: 2160}))
			p.launch()
			require.True(t, p.place.In(whole), "after a larger screen the window is at %v", p.place)
			p.do("windowsize", p.window, 1050, 690)
			p.measure()
			p.quit()
			p.launch()
			assert.Equal(t, image.Pt(1050, 690), p.place.Size())
		})
	}
}

func TestZoomKeysWorkWherePlusAndMinusLieElsewhere(t *testing.T) {
	p := newPlayer(t, laptop)
	p.launch()
	for _, step := range []struct {
		layout, keys string // a number is the place of a key
		zoom         int
	}{{"us", "ctrl+shift+21", 125}, {"ch", "ctrl+shift+10", 150}, {"fr", "ctrl+15", 125}, {"be", "ctrl+shift+61", 150}, {"ru", "ctrl+19", 100}} {
		p.run("setxkbmap", step.layout)
		p.do("key", step.keys)
		require.Eventually(t, func() bool {
			settings, _ := p.files.Settings()
			return settings.Zoom == step.zoom
		}, patience, 50*time.Millisecond, step.layout)
	}
}

func TestEscapeClosesTheFileChooserAndAnExportAsksBeforeItTouchesAFile(t *testing.T) {
	p, home := newPlayer(t, laptop), t.TempDir()
	kept := filepath.Join(home, "Documents", "monday.toml")
	require.NoError(t, os.MkdirAll(filepath.Dir(kept), 0o700))
	require.NoError(t, os.WriteFile(kept, []byte("precious"), 0o600))
	t.Setenv("HOME", home)
	p.launch()
	p.twin.Desktop.Path = kept
	p.press("quest", "play", "home", "saved games")
	p.twin.Wait(0)
	export := p.twin.Spot("export").Area.Centre()
	choose := func(keys ...any) {
		time.Sleep(2 * time.Second)
		p.pressAt(export)
		time.Sleep(3 * time.Second)
		p.do(keys...)
		time.Sleep(2 * time.Second)
	}
	choose("key", "Escape")
	choose("key", "ctrl+a", "m", "o", "n", "d", "a", "y", "Return")
	text, err := os.ReadFile(kept)
	require.NoError(t, err)
	require.Equal(t, "precious", string(text))

	p.twin.Click("export")
	p.pressAt(p.twin.Spot("replace").Area.Centre())
	require.Eventually(t, func() bool {
		_, err := p.files.Load(kept)
		return err == nil
	}, patience, 50*time.Millisecond)
}

func TestEachGameIsClickedThroughTheRealWindow(t *testing.T) {
	if os.Getenv("DINOTABLE_PLAYTHROUGH") == "" {
		t.Skip("it takes minutes: run make playthrough")
	}
	const forTwo = "classic, seat 2 person, preset Barrage, "
	const bothReady = "play, it is me, show me, ready, it is me, show me, ready"
	for name, beginning := range map[string]string{
		"quest": "quest, play", "triumph": "triumph, play, shuffle, ready", "magajaja": "magajaja, play", "classic": "classic, play, shuffle, ready",
		"electronic": "classic, electronic, play, shuffle, ready", "four": "classic, four, play, shuffle, ready", "legends": "classic, legends, play, shuffle, ready",
		"curtain": forTwo + bothReady, "peek": forTwo + "privacy peek, " + bothReady,
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, laptop)
			p.withoutTips()
			p.touchpad = strings.HasPrefix(beginning, forTwo)
			p.launch()
			for spot := range strings.SplitSeq(beginning, ", ") {
				p.press(widgets.SpotName(spot))
			}
			p.killAndResume(p.play(6))
			saved := p.play(math.MaxInt)
			t.Logf("%d actions, %d presses: %+v", saved.Match.Played(), p.presses, saved.Match.Status())
		})
	}
}
