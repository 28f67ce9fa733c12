package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/widgets"
)

func TestAChildHidesHerRocksAndSeesNoDinosaur(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "hide eggs", "play")
	rocks, bushes := d.Saying("Rock"), d.Saying("A bush")
	require.Len(t, rocks, 2)
	require.Len(t, bushes, 14)
	d.Click(bushes[0], bushes[1])
	assert.False(t, d.Has("undo"), "a bush is not hers to move")
	d.Click(rocks[0], bushes[0])
	d.Drag(rocks[1], bushes[1])
	assert.Equal(t, bushes[:2], d.Saying("Rock"))
	assert.Equal(t, 2, facesOn(d.Stage))

	d.Click("ready")
	var hidden spots
	require.NoError(t, junior.Grid().Read(uitest.Latest(d.Store).File.Setup.(*quest.Setup).Start.Board, func(at game.Square, cell string) error {
		if cell == "pX" {
			hidden = append(hidden, widgets.SpotName(at.String()))
		}
		return nil
	}))
	assert.ElementsMatch(t, bushes[:2], hidden)
}

func TestTheGuidingHandLeadsFromARockToABushToReady(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "hide eggs", "play")
	for _, next := range []string{"Rock", "A bush", "Ready"} {
		spot, _ := d.Stage.Frame().Wanted()
		require.Equal(t, next, spot.Says)
		d.Click(spot.Name)
	}
	assert.Len(t, d.Store.Entries(), 1)
}

// hidingRocks has Orange set up a game of Quest with so many rocks.
func hidingRocks(t *testing.T, rocks int) (d *uitest.Driver, begun *bool) {
	t.Helper()
	d, begun = startUnpainted(t), new(bool)
	d.Click("quest", "hide eggs", "play")
	shell, rules := d.App.Screens.Front().(*play.SetupScreen).Shell, quest.DefaultRules()
	rules.Pieces = junior.Army{2, 2, 2, 2, 2, 6 - rocks, rocks}
	file := &record.Record{Setup: &quest.Setup{Rules: rules}, Seed: 1}
	players := seating.Players(uitest.Edition(game.Quest), words.English, file)
	players[junior.Purple].Level = "easy"
	arrange := func(game.Seed) table.Arrangement {
		return uitest.Edition(game.Quest).Arrange(edition.Arranging{File: file, Players: players, Opted: true})
	}
	d.App.Screens.Show(play.NewSetupScreen(shell, d.App.Phones, play.SetupWays{}, play.NewMuster(arrange, players, file, func(game.Setup) { *begun = true })))
	d.Stage.Redraw()
	return d, begun
}

func TestWithNoRocksOnlyTheEggsAreHidden(t *testing.T) {
	d, begun := hidingRocks(t, 0)
	assert.NotContains(t, d.Text(), "rock")
	d.Click("egg 1", "egg 2", "ready")
	assert.True(t, *begun)
}

func TestAWallOfRocksIsKindlyRefused(t *testing.T) {
	d, begun := hidingRocks(t, 4)
	wall := spots{"a2", "b2", "c2", "d2"}
	for _, rock := range d.Saying("Rock") {
		if !slices.Contains(wall, rock) {
			d.Click(rock, wall[slices.IndexFunc(wall, func(at widgets.SpotName) bool { return d.Spot(at).Says == "A bush" })])
		}
	}
	d.Click("ready")
	require.False(t, *begun)
	assert.Contains(t, d.Text(), "Leave a little gap.")
	assert.Equal(t, 2, strings.Count(fmt.Sprint(d.Heard), "Leave a little gap."), "as it closes, and at Ready")
	d.Click("a2", "d4", "ready")
	assert.True(t, *begun)
}
