package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

const (
	trayScout widgets.SpotName = "tray rank.scout"
	trayBomb  widgets.SpotName = "tray rank.bomb"
	trayFlag  widgets.SpotName = "tray rank.flag"
	traySpy   widgets.SpotName = "tray rank.spy"
	trayRock  widgets.SpotName = "tray dinosaur.rock"

	vacant = "An empty square"
)

func building(t *testing.T, way ...widgets.SpotName) *uitest.Driver {
	t.Helper()
	d := startUnpainted(t)
	d.Click(way...)
	d.Click("build")
	return d
}

func namesOf(d *uitest.Driver, of ...widgets.SpotName) (names []string) {
	for _, spot := range of {
		names = append(names, d.Spot(spot).Says)
	}
	return names
}

func warningSigns(d *uitest.Driver) int { return len(placesOfPicture(d, "ui-warning")) }

func TestEightScoutsTakeNinePressesByMouseOrKeyboard(t *testing.T) {
	squares := spots{"a4", "b4", "c4", "d4", "e4", "f4", "g4", "h4"}
	for _, keys := range []bool{false, true} {
		d := building(t, "classic", "play")
		press := d.Click
		if keys {
			press = keyboard{d}.Enter
		}
		require.Equal(t, "Scout: 8 left", d.Spot(trayScout).Says)
		press(trayScout)
		press(squares...)
		press("i4")
		assert.ElementsMatch(t, squares, d.Saying("Scout"))
		press("h4", trayBomb)
		assert.Equal(t, []string{vacant, "Scout: 1 left"}, namesOf(d, "h4", trayScout))
		press("fill", "ready")
		assert.Len(t, d.Store.Entries(), 1)
	}
}

func TestPiecesAreDraggedOutAboutAndBackAndEachStepIsUndone(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "play")
	watched := spots{"a1", "b1", "c1"}
	seen := [][]string{namesOf(d, watched...)}
	d.Click("build")
	for _, step := range []struct {
		from, to widgets.SpotName
		want     []string
	}{
		{trayScout, "a1", []string{"Scout", vacant, vacant}},
		{"a1", "b1", []string{vacant, "Scout", vacant}}, // though another Scout is in the hand
		{traySpy, "c1", []string{vacant, "Scout", "Spy"}},
		{"c1", "b1", []string{vacant, "Spy", "Scout"}},
		{trayBomb, "c1", []string{vacant, "Spy", "Bomb"}},
		{"b1", trayFlag, []string{vacant, vacant, "Bomb"}},
	} {
		seen = append(seen, namesOf(d, watched...))
		d.Drag(step.from, step.to)
		require.Equal(t, step.want, namesOf(d, watched...))
	}
	assert.Equal(t, []string{"Scout: 8 left", "Spy: 1 left", "Bomb: 5 left"}, namesOf(d, trayScout, traySpy, trayBomb))
	for _, want := range slices.Backward(seen) {
		d.Click("undo")
		require.Equal(t, want, namesOf(d, watched...))
	}
	assert.False(t, d.Has(trayScout))
}

func TestReadyFillsInTheRestAndWaitsToBePressedAgain(t *testing.T) {
	d := building(t, "classic", "preset Duel", "play")
	d.Click(traySpy, "j1", "ready")
	assert.Contains(t, d.Text(), "I've filled in the rest.")
	require.Empty(t, d.Store.Entries())
	d.Click("ready")
	assert.Contains(t, uitest.Latest(d.Store).File.Setup.(*classic.Setup).Start.Board, "rSp\n")
}

func TestSaveFillsInTheRestAndThenKeepsAWholeHerd(t *testing.T) {
	d := building(t, "setups", "edit Triumph")
	d.Desktop.Name = "Mine"
	d.Click(trayRock, "a1", "b1", "save")
	require.Contains(t, d.Text(), "I've filled in the rest.")
	assert.Empty(t, d.Saying(vacant))
	assert.Equal(t, spots{"a1", "b1"}, d.Saying("Rock"))
	d.Click("save")
	assert.Contains(t, d.Text(), "Saved as Mine.")
}

func TestMirrorKeepsTheTrayAndShuffleAndLoadPutItAway(t *testing.T) {
	d := building(t, "classic", "play")
	d.Click(traySpy, "a1", "mirror")
	assert.Equal(t, []string{"Spy", "Scout: 8 left"}, namesOf(d, "j1", trayScout))
	for _, whole := range []spots{{"shuffle"}, {"load", "item 1", "use"}} {
		d.Click(whole...)
		assert.False(t, d.Has(trayScout))
		assert.Empty(t, d.Saying(vacant))
		d.Click("undo")
		assert.Len(t, d.Saying(vacant), 39)
	}
}

func TestAWarningIsShownMarkedSaidOnceAndStopsNoGame(t *testing.T) {
	const warning = "Your own Bombs block a way past the lakes."
	d := building(t, "classic", "play")
	d.Click(trayBomb, "a4")
	require.Zero(t, warningSigns(d))
	d.Click("b4", "j2", "fill")
	assert.Contains(t, d.Text(), warning)
	assert.Equal(t, 3, warningSigns(d), "on the sentence and on two squares")
	assert.Equal(t, 1, strings.Count(fmt.Sprint(d.Heard), warning))
	d.Click("ready")
	assert.Len(t, d.Store.Entries(), 1)
}

func TestAnArmyThatCannotMoveIsNeitherPlayedNorSaved(t *testing.T) {
	d := startUnpainted(t)
	d.Desktop.Name = "Mine"
	d.Click("classic", "play", "build", trayBomb, "a4", "b4", "e4", "f4", "i4", "j4", "fill")
	for _, press := range (spots{"ready", "save"}) {
		d.Click(press)
		assert.Contains(t, d.Text(), "Nobody can move yet.")
		assert.Contains(t, d.Text(), "First move one of the marked pieces.")
	}
	d.Click("a4", d.Saying("Scout")[0], "ready")
	assert.Len(t, d.Store.Entries(), 1)
}

func TestRanksThatSitOutAreMarkedOnTheBoardAndInTheTray(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "play")
	d.App.Screens.Front().(*play.SetupScreen).SittingOut = map[game.Seat][]words.Noun{0: {"rank.marshal", "rank.colonel"}, 1: {"rank.scout"}}
	d.Stage.Redraw()
	assert.Len(t, placesOfPicture(d, "ui-pause"), 3)
	assert.Len(t, d.Saying("The Colonel sits this game out."), 2)
	d.Click("build")
	assert.Len(t, placesOfPicture(d, "ui-pause"), 2)
}

func TestATraysKindsAreLargeAndClearOfEverySquare(t *testing.T) {
	const least = 64
	for _, way := range []spots{{"classic", "play"}, {"classic", "preset Barrage", "play"}, {"triumph", "play"}} {
		d := building(t, way...)
		for _, size := range slices.Concat(wideWindows, uprightWindows) {
			d.Window.Resize(size)
			d.Wait(200 * time.Millisecond)
			tray := d.Spot("tray").Area
			for _, spot := range d.Stage.Frame().Spots {
				if strings.HasPrefix(string(spot.Name), "tray") || spot.Name == "fill" {
					assert.GreaterOrEqual(t, min(spot.Area.W, spot.Area.H), float32(least), "%s in %v", spot.Name, size)
				} else {
					assert.False(t, overlap(spot.Area, tray), "%s in %v", spot.Name, size)
				}
			}
		}
	}
}
