package four

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/handicap"
	"dinotable/game"
	"dinotable/game/four"
	"dinotable/internal/skirmish"
)

func TestEachHeartIsAThirdOfTheKeyAndEarnsNoRecruit(t *testing.T) {
	for steps, stars := range map[handicap.Steps]int{1: 2, 2: 4, 3: 6} {
		given := Edition.HeadStart(&four.Setup{Rules: four.DefaultRules()}, 1, handicap.Handicap{For: 2, Steps: steps})
		opening, err := given.Begin(1)
		require.NoError(t, err)
		view := viewOf(opening.View(game.Nobody))
		assert.Equal(t, [skirmish.MostSeats]int{2: stars}, view.Wins)
		assert.Equal(t, steps == handicap.Most, view.HasKey(2))
		assert.Zero(t, view.Recruits)
	}
}
