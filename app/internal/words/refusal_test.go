package words

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/record"
)

// refusalsIn plays at random, and at each moment tries actions that were legal at another.
func refusalsIn(t *testing.T, setup game.Setup, met map[game.Refusal]bool) {
	t.Helper()
	state, err := setup.Begin(1)
	require.NoError(t, err)
	chance := game.Seed(1).Chance("play")
	tries := []game.Action{"a1-b2", "c4-c5", "pass", "rescue ma a1", "egg 1", "swap a1 b1", "a1"}
	for range 600 {
		for range 40 {
			_, _, err := state.Apply(tries[chance.Below(len(tries))])
			if refusal, refused := errors.AsType[*game.Refusal](err); refused && refusal.Rule != game.RuleNotation {
				met[*refusal] = true
			}
		}
		if state.Status().Over() {
			return
		}
		legal := slices.DeleteFunc(state.View(state.Status().Turn).Legal(), func(action game.Action) bool { return action == "resign" })
		action := legal[chance.Below(len(legal))]
		tries = append(tries, action)
		state, _, err = state.Apply(action)
		require.NoError(t, err)
	}
}

func TestRefusalsAreWordedAsTheRulesGiveThem(t *testing.T) {
	met := map[game.Refusal]bool{}
	for _, kind := range append(game.Kinds(), game.Electronic, game.Four, game.Legends) {
		refusalsIn(t, record.NewSetup(kind), met)
	}
	require.Greater(t, len(met), 25)
	for refusal := range maps.Keys(met) {
		assert.Equal(t, refusal.Message, English.Refusal(&refusal))
		assert.NotEqual(t, refusal.Message, German.Refusal(&refusal))
	}
}

func TestAFlawIsWordedAndAFilesFaultStaysEnglish(t *testing.T) {
	file := &record.Record{Setup: record.NewSetup(game.Quest)}
	require.NoError(t, file.Set("pieces=[1,4,4,3,1,1,3]"))
	_, err := file.Setup.Begin(0)
	assert.Equal(t, "Suman 17, y tienen que sumar 16.", Spanish.Fault(err))
	assert.Equal(t, "It cannot be below 0.", Spanish.Fault(game.BadSetup("rules.quiet_limit", "it cannot be below 0")))
	assert.Equal(t, "Kein Audiogerät gefunden.", German.Fault(Problem("sound.no_device")))
}
