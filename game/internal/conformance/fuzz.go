package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/playtest"
)

// Fuzz hands any text to Apply, at any moment of one game.
func (s Suite) Fuzz(f *testing.F, rules ...string) {
	chance := game.Seed(1).Chance("fuzz")
	states, actions := PlayOut(f, playtest.Setup(f, s.Kind, "", rules...), 1, &chance)
	census := s.Census(states[0])
	for i := 0; i < len(actions); i += 1 + len(actions)/15 {
		f.Add(uint16(i), string(actions[i]))
		f.Add(uint16(i), " "+strings.ToUpper(string(actions[i])))
	}
	f.Fuzz(func(t *testing.T, moment uint16, text string) {
		state, action := states[int(moment)%len(states)], game.Action(text)
		next, _, err := state.Apply(action)
		if err != nil {
			require.ErrorAs(t, err, new(*game.Refusal))
			require.Less(t, len(err.Error()), 500, "a message fit to show a player")
			return
		}
		require.Equal(t, census, s.Census(next))
		require.True(t, next.Status().Over() || len(next.View(next.Status().Turn).Legal()) > 0, "stuck")
		saved, _, err := state.Apply(action.Tidy())
		require.NoError(t, err, "a save holds the tidied action")
		require.Equal(t, fmt.Sprint(next.View(game.Referee)), fmt.Sprint(saved.View(game.Referee)))
	})
}
