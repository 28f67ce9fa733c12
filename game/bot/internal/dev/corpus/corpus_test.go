package corpus_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/match"
)

const data = "../../../../../../shared/data"

func humanGames(t *testing.T) []*match.Match {
	t.Helper()
	if _, err := os.Stat(data); err != nil {
		t.Skip("the real games are not in ../shared/data")
	}
	games, err := corpus.HumanGames(data)
	require.NoError(t, err)
	return games
}

func TestNoSetupThatIsMeasuredOnIsTrainedOn(t *testing.T) {
	games, trained := humanGames(t), map[habit.Camp]bool{}
	var measured []habit.Camp
	for _, file := range []string{corpus.Classic, corpus.Barrage, corpus.Ataraxos} {
		setups, err := corpus.ReadSetups(data, file)
		require.NoError(t, err)
		assert.InDelta(t, 9, float64(len(setups.Training))/float64(len(setups.Held)), 1.5)
		for _, camp := range setups.Training {
			trained[camp], trained[camp.Mirrored()] = true, true
		}
		measured = append(measured, setups.Held...)
	}
	for _, played := range games {
		start := played.ViewAt(0, game.Referee).(classic.View)
		measured = append(measured, habit.CampOf(&start.Board, classic.Red), habit.CampOf(&start.Board, classic.Blue))
	}
	for _, camp := range measured {
		require.False(t, trained[camp], "%v", camp)
	}
}

func TestASetupIsReadFrontRowFirst(t *testing.T) {
	camp, err := corpus.ParseCamp("KDECLDAAAAAAAAAAAAAAAAAAAAAAAAAABMAAAAAA")
	require.NoError(t, err)
	assert.Equal(t, classic.BarrageArmy(), camp.Army())
	assert.Equal(t, [2]classic.Rank{classic.General, classic.Flag}, [2]classic.Rank{camp[3][0], camp[0][3]})
	_, err = corpus.ParseCamp("KDECLDAAAAAAAAAAAAAzAAAAAAAAAAAABMAAAAAA")
	assert.ErrorContains(t, err, "is not forty letters")
}

// With -v it tells the figures of docs/measurements.md.
func TestBeliefsExplainPeoplesGamesBetterThanCounting(t *testing.T) {
	surprises := map[bool]*corpus.Surprise{false: {}, true: {}}
	for _, played := range humanGames(t) {
		view := played.View(classic.Red).(classic.View)
		surprises[habit.Small(&view.Rules.Army)].Add(played, func(known game.Knowledge) map[game.Square]habit.Odds {
			beliefs := map[game.Square]habit.Odds{}
			for at, odds := range bot.Beliefs(known) {
				beliefs[at] = habit.Odds(odds)
			}
			return beliefs
		})
	}
	for small, s := range surprises {
		t.Logf("Barrage %v: %.3f against %.3f, %.1f%% less", small, s.Believed/float64(s.Pieces), s.Counted/float64(s.Pieces), 100*s.Gain())
		assert.Greater(t, s.Gain(), 0.05)
	}
}
