package menu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/ladder"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

// rival is the level whose face is at the table.
func (d teacher) rival(kind game.Kind) bot.Level {
	for _, sprite := range d.Stage.Frame().Sprites {
		for _, rung := range ladder.Of(kind) {
			if avatar, is := sprite.Look.(widgets.Avatar); is && avatar.Face.In(assets.Calm) == rung.Face {
				return rung.Level
			}
		}
	}
	return ""
}

func TestARungIsChosenOnTheLadderAndKeptForNextTime(t *testing.T) {
	d := start(t)
	d.do("magajaja, seat 2 who, rung 3, done, play")
	assert.Equal(t, bot.Level("3"), d.rival(game.Magajaja))
	_, text := d.only("saves")
	assert.Contains(t, text, "format = 2", "release 1 knows no rungs")

	d.Restart()
	d.do("magajaja, play")
	assert.Equal(t, bot.Level("3"), d.rival(game.Magajaja))
	d.do("home, magajaja, seat 2 who, rung 6, back, play")
	assert.Equal(t, bot.Hard, d.rival(game.Magajaja))
}

func TestAPlayerIsOfferedHerMatchAtTheEndingAndForANewGame(t *testing.T) {
	for won, match := range map[bool]bot.Level{true: bot.Medium, false: bot.Hatchling} {
		d := start(t)
		d.do("quest, seat 1 easy")
		require.False(t, d.Has("seat 1 match"), "she has no rating yet")
		d.do("play, home")
		d.FinishQuest(bot.Easy, won)
		if d.do("next rung"); d.Has("ready") {
			d.do("ready")
		}
		assert.Equal(t, match, d.rival(game.Quest))

		d.do("home, quest, seat 1 hard, seat 1 match")
		assert.False(t, d.Has("seat 1 match"))
		d.do("play")
		assert.Equal(t, match, d.rival(game.Quest))
	}
}
