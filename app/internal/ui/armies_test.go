package ui_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/family"
	"dinotable/app/internal/games"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// siblingsShelves has Fox keep some armies, and returns all that Panda, a guest and the family's editor then show and say of setups.
func siblingsShelves(t *testing.T, foxKeeps ...record.Name) (notes []string) {
	t.Helper()
	d := start(t)
	d.Click("classic", "seat 2 person", "play", "it is me", "show me")
	require.NoError(t, d.Store.KeepFormation(games.All().Formations(), family.Everyone, games.All().Formations().BuiltIn(game.Classic)[0]))
	for _, d.Desktop.Name = range foxKeeps {
		d.Click("shuffle", "save", "ok")
	}
	d.Click("load")
	d.Wait(0)
	for _, name := range foxKeeps {
		require.Contains(t, d.Text(), name)
	}
	d.Restart()
	d.Heard = nil
	note := func(way ...widgets.SpotName) {
		d.Click(way...)
		d.Wait(10 * time.Second)
		var names []string
		for _, spot := range d.Stage.Frame().Spots {
			names = append(names, spot.Says)
		}
		notes = append(notes, fmt.Sprint(way, d.Text(), names, d.Heard, sha256.Sum256(d.Capture().(*image.NRGBA).Pix)))
	}
	note("classic", "play", "it is me", "show me", "ready", "it is me", "show me", "load")
	d.Desktop.Name = "Ambush"
	d.Click("back", "it is me", "show me", "save")
	require.True(t, d.Has("ok"), "no question about replacing tells that the name is taken")
	d.Click("ok", "home")
	note("classic", "seat 1 who", "choose guest", "play", "it is me", "show me", "load")
	note("back", "home", "setups", "edit Stratego", "choose everyone", "load")
	return notes
}

func TestASiblingsArmiesLeaveNoTraceOnAnybodyElsesScreen(t *testing.T) {
	requireAlike(t, siblingsShelves(t), siblingsShelves(t, "Ambush", "Aardvark"))
}

func TestAnArmyWithNoOwnerIsEverybodys(t *testing.T) {
	d := startUnpainted(t)
	d.Desktop.Name = "Ours"
	d.Click("setups", "edit Stratego", "save", "ok", "home", "classic", "seat 2 person", "play")
	for range 2 {
		d.Click("it is me", "show me", "load")
		d.Wait(0)
		assert.Contains(t, d.Text(), "Ours")
		d.Click("back", "it is me", "show me", "ready")
	}
}
