package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
)

func TestARulingStartsALineOfItsOwnAndTheLegendComesWithIt(t *testing.T) {
	for _, w := range words.Languages() {
		for _, c := range []struct {
			draw   sheet.Printer
			kind   game.Kind
			ruling words.Key
		}{
			{sheet.Rules, game.Quest, "guide.dig.adjacent"},
			{sheet.Rules, game.Magajaja, "guide.glowing.keeps"},
			{sheet.Rules, game.Magajaja, "guide.island.ours"},
			{sheet.Rules, game.Triumph, "guide.swarm.attacking"},
			{sheet.Chart, game.Triumph, "guide.swarm.attacking"},
		} {
			pdf, err := c.draw(gameOf(t, c.kind), fileOf(t, c.kind).Setup, sheet.Options{Language: w})
			require.NoError(t, err)
			opens := func(line printedLine) bool {
				return len(line.text) > 20 && strings.HasPrefix(w.Say(c.ruling), line.text)
			}
			assert.True(t, slices.ContainsFunc(linesOf(t, pdf), opens), "%s %s", w, c.ruling)
			assert.Contains(t, textOf(t, pdf), w.Say("guide.legend"))
		}
	}
	assert.NotContains(t, printed(t, sheet.Rules, game.Classic), "ruling")
	assert.NotContains(t, printed(t, sheet.Chart, game.Triumph, "pterodactyl=always"), "ruling")
}

func TestTheJuniorSheetsTellOfTheEmptyNest(t *testing.T) {
	for w, nest := range map[words.Language]string{words.English: "empty nest", words.German: "leere Nest", words.Dutch: "lege nest", words.Spanish: "nido vacío"} {
		for _, kind := range []game.Kind{game.Quest, game.Triumph} {
			g, file, o := gameOf(t, kind), fileOf(t, kind), sheet.Options{Language: w}
			rules, err := sheet.Rules(g, file.Setup, o)
			require.NoError(t, err)
			assert.Equal(t, 2, strings.Count(textOf(t, rules), nest), "in %s, where to hide it and what it does", kind)

			grid, err := sheet.Grid(g, file.Setup, o)
			require.NoError(t, err)
			assert.Contains(t, textOf(t, grid), nest)

			played, err := file.Replay()
			require.NoError(t, err)
			worksheet, _, err := sheet.Worksheet(g, file, played, game.Referee, o)
			require.NoError(t, err)
			assert.Contains(t, textOf(t, worksheet), nest)
		}
	}
}

func TestTheMeteoritesAnswerFollowsTheHouseRule(t *testing.T) {
	for rule, answer := range map[string]string{"restore": "back where they were", "rearrange": "can be mixed up", "gentle": "only used up a turn"} {
		file := fileOf(t, game.Quest, "meteorite="+rule)
		played, err := file.Replay()
		require.NoError(t, err)
		assert.Contains(t, questionsOn(t, words.English, file, played, game.Nobody)["What happens if Purple picks the meteorite?"], answer)
	}
}
