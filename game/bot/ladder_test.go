package bot_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/internal/playtest"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

func TestALevelIsANameOrANumberFromOneUp(t *testing.T) {
	for text, want := range map[string]bot.Level{" Hard ": bot.Hard, "1": "1", " 07": "7", "+3": "3", "250": "250"} {
		var level bot.Level
		require.NoError(t, level.UnmarshalText([]byte(text)))
		assert.Equal(t, want, level)
	}
	for text, why := range map[string]string{"0": "from 1 up", "-2": "from 1 up", "2.5": "whole numbers", "hrad": `is not`, "": "is not one of"} {
		assert.ErrorContains(t, new(bot.Level).UnmarshalText([]byte(text)), why, text)
	}
}

func TestAFileMayGiveARungWithOrWithoutQuotesAndIsThenOfFormatTwo(t *testing.T) {
	for level, format := range map[string]int{`4`: 2, `"4"`: 2, `"easy"`: 1} {
		file, err := record.Parse("typed", fmt.Appendf(nil, "game = 'classic'\nseats = [{ level = %s }, {}]", level))
		require.NoError(t, err)
		assert.Contains(t, string(file.Marshal()), fmt.Sprint("format = ", format))
	}
}

func TestANamedLevelPlaysAsItsRungAndAnyHigherNumberAsTheTop(t *testing.T) {
	for _, kind := range game.Kinds() {
		moves := func(level bot.Level) []game.Action {
			actions, _ := playtest.Bots(t, record.NewSetup(kind), 1, 30, level).Actions()
			return actions
		}
		for i, rung := range roster.Players.LadderOf(kind) {
			if rung.Named != "" {
				assert.Equal(t, moves(bot.Level(rung.Named)), moves(bot.Level(strconv.Itoa(i+1))), "%s %s", kind, rung.Named)
			}
		}
		var huge bot.Level
		require.NoError(t, huge.UnmarshalText([]byte("99999999999999999999999")))
		assert.Equal(t, moves(bot.Hard), moves(huge), kind)
		assert.NotEqual(t, moves(bot.Hard), moves("1"), kind)
	}
}
