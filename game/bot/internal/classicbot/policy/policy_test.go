package policy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

// trial is a position for Red, and the moves that are right in it.
type trial struct{ pieces, right string }

// passes counts the trials in which the policy's favourite move is right. There is no search, which would cover for it.
func passes(t *testing.T, weights mind.Weights, trials []trial) (count int) {
	t.Helper()
	for _, trial := range trials {
		view := playtest.Stage(t, trial.pieces).Known(classic.Red).View.(classic.View)
		m := mind.Mind{Weights: &weights}
		m.Look(belief.Recall(&view, nil, nil), &view)
		favourite := view.Moves[slices.Index(m.Scores, slices.Max(m.Scores))].Action()
		t.Log(favourite, trial.right)
		if slices.Contains(strings.Fields(trial.right), string(favourite)) {
			count++
		}
	}
	return count
}

// needs checks that the learned weights pass every trial, and that they fail most once a part is switched off.
func needs(t *testing.T, switchOff func(*mind.Weights), trials ...trial) {
	t.Helper()
	weights := *mind.Learned()
	assert.Equal(t, len(trials), passes(t, weights, trials))
	weights.Worth = slices.Clone(weights.Worth)
	switchOff(&weights)
	assert.Less(t, 2*passes(t, weights, trials), len(trials), "with the part switched off")
}

var _ game.Seat
