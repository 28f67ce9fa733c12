package magajajabot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/internal/playtest"
	"dinotable/game/magajaja"
	"dinotable/game/match"
	"dinotable/game/record"
)

func TestHardPlayersDoNotWaitOnEachOtherForEver(t *testing.T) {
	const actions = 120
	file, err := record.Read("testdata/expert-hard-loop.toml")
	require.NoError(t, err)
	assert.True(t, playtest.Bots(t, file.Setup, file.Seed, actions, bot.Hard).Status().Over())

	require.NoError(t, file.Set("players=3"))
	for _, number := range []string{"game 14", "game 89"} {
		assert.True(t, playtest.Bots(t, file.Setup, game.Seed(1).For(number), actions, bot.Hard).Status().Over(), number)
	}
}

func TestPlayersWhoFollowEveryHintFinishToo(t *testing.T) {
	file, err := record.Read("testdata/expert-hard-loop.toml")
	require.NoError(t, err)
	played, err := match.New(file.Setup, file.Seed)
	require.NoError(t, err)
	for !played.Status().Over() {
		require.Less(t, played.Status().Turns, 50)
		hint := bot.Hint(t.Context(), played.Knowledge(played.Status().Turn), bot.SeedFor(file.Seed, played.Played()), bot.Budget{})
		require.NoError(t, played.Apply(hint.Action))
	}
}

// longTrail is one line of 60 spaces, along which the terrains take turns. Its first 16 have icons.
func longTrail() *magajaja.Map {
	own := &magajaja.Map{}
	terrains := []*[][]magajaja.Space{&own.Paths.Road, &own.Paths.Canyon, &own.Paths.Water}
	for i := range 60 {
		space := magajaja.MapSpace{ID: new(magajaja.Space(i)), X: new(100 + i%10*150), Y: new(100 + i/10*110)}
		if i < 16 {
			space.Icon = magajaja.Homelands()[i%4]
		}
		own.Spaces = append(own.Spaces, space)
		if paths := terrains[i%3]; i > 0 {
			*paths = append(*paths, []magajaja.Space{magajaja.Space(i - 1), magajaja.Space(i)})
		}
	}
	return own
}

func TestEveryLevelFindsTokensThatNoHandCanReach(t *testing.T) {
	const farApart = `
		tokens = { mountains = 50, sea = 53, forest = 56, oasis = 59 }
		eggs = { red = 0, green = 3, blue = 6, yellow = 9 }`
	for _, level := range bot.Levels()[1:] {
		for players := 2; players <= magajaja.MaxPlayers; players++ {
			setup := playtest.Setup(t, game.Magajaja, farApart, "goal=2", fmt.Sprint("players=", players))
			setup.(*magajaja.Setup).Map = longTrail()
			assert.Equal(t, magajaja.ReasonLegendaryEggs, playtest.Bots(t, setup, 1, 1000, level).Status().Reason, "%d of %s", players, level)
		}
	}
}
