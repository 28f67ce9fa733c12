package quest_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/quest"
)

// choose picks a remembered match, or else any exposed piece not remembered.
func choose(view quest.View, memory int, chance *game.Chance) game.Action {
	if view.Phase != quest.Turning {
		return game.Pick(chance, view.Legal())
	}
	remembered := view.Recall(view.Seat.Opponent(), memory)
	var matches, fresh []game.Square
	for _, at := range view.Exposed {
		piece := view.Board.At(at)
		// A perfect memory also knows the pieces that a meteorite has returned.
		if known := slices.Contains(remembered, at) || (memory == everything && piece.Seen); !known {
			fresh = append(fresh, at)
		} else if piece.Species == view.Die {
			matches = append(matches, at)
		}
	}
	for _, squares := range [][]game.Square{matches, fresh} {
		if len(squares) > 0 {
			return quest.TurnOver(game.Pick(chance, squares))
		}
	}
	return quest.TurnOver(game.Pick(chance, view.Exposed))
}

const everything = 16

func TestSimulatedGamesAreAsLongAsTheRulesSay(t *testing.T) {
	const games = 400
	for _, row := range []struct {
		memory    int
		meteorite string
		turns     float64
	}{
		{0, "restore", 158}, {0, "gentle", 113},
		{3, "restore", 65}, {3, "gentle", 48},
		{everything, "restore", 58}, {everything, "gentle", 45},
	} {
		setup, turns := playtest.Setup(t, game.Quest, "", "meteorite="+row.meteorite), 0
		for seed := range game.Seed(games) {
			state, err := setup.Begin(seed)
			for chance := seed.Chance("players"); err == nil && !state.Status().Over(); {
				state, _, err = state.Apply(choose(state.View(state.Status().Turn).(quest.View), row.memory, &chance))
			}
			require.NoError(t, err)
			turns += state.Status().Turns
		}
		t.Logf("memory %d, %s: %.1f turns; the rules say %.0f", row.memory, row.meteorite, float64(turns)/games, row.turns)
		assert.InEpsilon(t, row.turns, float64(turns)/games, 0.1)
	}
}
