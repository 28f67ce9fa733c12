package quest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/handicap"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/record"
)

var forPurple = handicap.Handicap{For: junior.Purple, Steps: 2}

func TestTheDugWayLooksTheSameWhateverWasDealt(t *testing.T) {
	seen := func(seed game.Seed) game.View {
		opening, err := Edition.HeadStart(&quest.Setup{Rules: quest.DefaultRules()}, seed, forPurple).Begin(seed)
		require.NoError(t, err)
		return opening.View(game.Nobody)
	}
	for seed := range game.Seed(10) {
		assert.Equal(t, seen(0), seen(seed+1))
	}
}

func TestAHeadStartKeepsTheEggsWhereTheyWereHidden(t *testing.T) {
	file := &record.Record{Setup: &quest.Setup{Rules: quest.DefaultRules()}, Seed: 1}
	hidden := Edition.Arrange(edition.Arranging{File: file, Opted: true}).Setup()
	given := Edition.HeadStart(hidden, file.Seed, forPurple)
	assert.Equal(t, setupOf(hidden).Start.OrangeEggs, setupOf(given).Start.OrangeEggs)
	assert.True(t, Edition.Box().Option.Taken(given))
	assert.Equal(t, forPurple, Edition.HandicapIn(given))
}
