package games_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/host"
	"dinotable/app/internal/preset"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

var handicapGames = flag.Int("handicap-games", 0, "measure each step of each handicap over so many games")

// pairing is a helped computer among others of one level.
type pairing struct {
	of            edition.Edition
	rules         game.Setup
	child, parent bot.Level
}

// score is the child's wins in percent, with a draw as half. She takes each seat in turn.
func (p pairing) score(t *testing.T, steps handicap.Steps, games int) int {
	t.Helper()
	const longest = 4000
	seats, halves := len(p.rules.SeatNames()), 0
	for i := range games {
		seed, h := game.Seed(i), handicap.Handicap{For: game.Seat(i % seats), Steps: steps}
		file := &record.Record{Setup: p.of.HeadStart(p.of.Deal(p.rules, seed), seed, h), Seed: seed}
		file.Seats = slices.Repeat([]record.Seat{{Level: p.parent}}, seats)
		file.Seats[h.For].Level = p.child
		played, err := file.Replay()
		require.NoError(t, err)
		require.NoError(t, host.PlayOut(file, played, bot.Budget{}, longest))
		switch status := played.Status(); {
		case status.Won(h.For):
			halves += 2
		case status.Winner == game.Nobody:
			halves++
		}
	}
	return 50 * halves / games
}

// quickRules are the rules under which each game is cheap to play many times.
var quickRules = map[game.Kind]string{
	game.Quest: "", game.Triumph: "", game.Magajaja: "", game.Classic: `army = "barrage"`, game.Electronic: "", game.Legends: "",
}

func TestTheMostHelpTurnsAChildsLossesIntoWins(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		if text, quick := quickRules[of.Kind()]; quick {
			p := pairing{of, houseRules(t, of.Kind(), text), bot.Hatchling, bot.Medium}
			assert.Less(t, p.score(t, 0, 40), 40)
			assert.Greater(t, p.score(t, handicap.Most, 40), 60)
		}
	})
}

func TestHardMakesUseOfAHeadStart(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		if text, quick := quickRules[of.Kind()]; quick {
			p := pairing{of, houseRules(t, of.Kind(), text), bot.Hard, bot.Hard}
			assert.Greater(t, p.score(t, handicap.Most, 10), 60)
		}
	})
}

// The manual's figures: go test ./app/internal/games -v -run MeasureHandicaps -handicap-games 400
func TestMeasureHandicaps(t *testing.T) {
	if *handicapGames == 0 {
		t.Skip("it measures only when given -handicap-games")
	}
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		for _, named := range preset.BuiltIn(of) {
			t.Run(string(named.Name), func(t *testing.T) {
				for _, child := range []bot.Level{bot.Hatchling, bot.Easy} {
					var scores []int
					for steps := range of.MostSteps(named.Rules) + 1 {
						scores = append(scores, pairing{of, named.Rules, child, bot.Medium}.score(t, steps, *handicapGames))
					}
					t.Log(child, "against medium, in percent at each step:", scores)
				}
			})
		}
	})
}
