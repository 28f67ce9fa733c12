package ladder_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/ladder"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/internal/roster"
)

func TestEveryRungHasItsOwnRobotAndIsRatedAboveTheLast(t *testing.T) {
	styles := map[ladder.Robot]roster.Style{}
	for _, kind := range game.Kinds() {
		rungs, met := ladder.Of(kind), map[ladder.Robot]bool{}
		for i, rung := range rungs {
			_, err := rung.Face.SVG()
			require.NoError(t, err)
			assert.False(t, met[rung.Robot], "%s twice in %s", rung.Name, kind)
			assert.True(t, i == 0 || rung.Rating > rungs[i-1].Rating)
			assert.Equal(t, rung, ladder.At(kind, rung.Level))
			if style, known := styles[rung.Robot]; known {
				assert.Equal(t, style, rung.Style, rung.Name)
			}
			met[rung.Robot], styles[rung.Robot] = true, rung.Style
		}
		var named []bot.Level
		for _, rung := range rungs.Named() {
			named = append(named, rung.Level)
		}
		assert.Equal(t, bot.Levels()[1:], named)
		assert.Equal(t, bot.Hard, rungs[len(rungs)-1].Level)
		assert.Equal(t, bot.Hard, ladder.At(kind, "99").Level)
	}
	assert.GreaterOrEqual(t, len(ladder.Of(game.Classic)), 10)
}

// Each simulated player has a true strength, starts on easy, and always takes the rung on offer.
func TestWhoeverTakesTheOfferSoonWinsAboutHalfHerGames(t *testing.T) {
	const players, settling, games = 60, 12, 40
	chance := game.Seed(1).Chance("test")
	for _, kind := range game.Kinds() {
		rungs := ladder.Of(kind)
		for _, strength := range rungs[1 : len(rungs)-1] {
			var wins float64
			for range players {
				var meetings []ladder.Meeting
				for next := ladder.At(kind, bot.Easy); len(meetings) < settling+games; {
					meeting := ladder.Meeting{Rung: next}
					if float64(chance.Below(1000)) < 1000/(1+math.Pow(10, float64(next.Rating-strength.Rating)/400)) {
						meeting.Score = 1
					}
					if meetings = append(meetings, meeting); len(meetings) > settling {
						wins += meeting.Score
					}
					rating, _ := rungs.Rate(meetings)
					next = rungs.Match(rating)
				}
			}
			assert.InDelta(t, 0.5, wins/(players*games), 0.07, "as strong as %s in %s", strength.Name, kind)
		}
	}
}

func TestARunOfLossesIsSoonMended(t *testing.T) {
	rungs := ladder.Of(game.Classic)
	meetings := slices.Concat(slices.Repeat([]ladder.Meeting{{Rung: rungs[0]}}, 200), slices.Repeat([]ladder.Meeting{{Rung: rungs[0], Score: 1}}, 5))
	rating, _ := rungs.Rate(meetings)
	assert.Equal(t, 2, rungs.Match(rating).Number)
}

func TestGamesAgainstTheRandomLevelGiveNoRating(t *testing.T) {
	_, known := ladder.Of(game.Classic).Rate([]ladder.Meeting{{Rung: ladder.At(game.Classic, bot.Random), Score: 1}})
	assert.False(t, known)
}
