// Package conformance holds the checks that every game must pass, under any
// house rules. A game describes itself once, and each preset joins in a line.
package conformance

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Suite is what the checks need to know of one game.
type Suite struct {
	Kind game.Kind
	// Adjust, if set, gives the setup what no house rule can, such as a map.
	Adjust func(game.Setup)
	// Attempts lists actions to try, legal or not.
	Attempts func(game.View, *game.Chance) []game.Action
	// Goal, if set, maps an action to what it achieves, for a game whose legal
	// list has only one way to each.
	Goal func(game.Action) game.Action
	// Census counts the pieces and cards, wherever they are.
	Census func(game.State) map[string]int
	// Twin copies a state, and reshuffles what the viewer cannot know.
	Twin func(state game.State, viewer game.Seat, chance *game.Chance) game.State
	// Shown picks out of an event the secret that the rules show to the
	// viewer, or returns nil.
	Shown func(event game.Event, next game.State, viewer game.Seat) any
	// Telling, if set, picks rare moments that the twin test must not miss.
	Telling func(game.State, game.Action) bool
}

// Runs repeat, unless the command line, which is read later, asks otherwise.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "5", "rapid.nofailfile": "true", "rapid.shrinktime": "2s"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// Trying every action is slow, so each game stops for it only this often.
const inspections = 8

// Conforms plays random games under house rules given as KEY=VALUE.
func (s Suite) Conforms(t *testing.T, rules ...string) {
	t.Helper()
	t.Run(presetName(rules), func(t *testing.T) {
		setup := playtest.Setup(t, s.Kind, "", rules...)
		if s.Adjust != nil {
			s.Adjust(setup)
		}
		rapid.Check(t, func(t *rapid.T) {
			seed := game.Seed(rapid.Uint64().Draw(t, "seed"))
			chance := game.Seed(rapid.Uint64().Draw(t, "choices")).Chance("play")
			states, actions := PlayOut(t, setup, seed, &chance)
			for range inspections {
				s.inspect(t, game.Pick(&chance, states), len(setup.SeatNames()), &chance)
			}
			s.inspect(t, states[len(states)-1], len(setup.SeatNames()), &chance)
			census := s.Census(states[0])
			for i := len(states) - 1; i > 0; i -= 1 + len(states)/100 {
				require.Equal(t, census, s.Census(states[i]), "after %d actions", i)
			}
			checkPastStands(t, states, actions, &chance)
			checkUndoAndFile(t, &record.Record{Setup: setup, Seed: seed, Actions: actions}, states, &chance)
		})
	})
}

func presetName(rules []string) string {
	return cmp.Or(strings.Join(rules, ","), "default")
}

// PlayOut plays at random to the end, which must come with no stuck state.
func PlayOut(t require.TestingT, setup game.Setup, seed game.Seed, chance *game.Chance) (states []game.State, actions []game.Action) {
	state, err := setup.Begin(seed)
	require.NoError(t, err)
	for states = append(states, state); !state.Status().Over(); states = append(states, state) {
		legal := state.View(state.Status().Turn).Legal()
		if len(legal) == 0 || len(actions) == match.MaxActions {
			require.FailNow(t, "the game is stuck or endless", "seed %v, %d actions, %+v", seed, len(actions), setup)
		}
		action := game.Pick(chance, legal)
		if state, _, err = state.Apply(action); err != nil {
			require.NoError(t, err, "seed %v, %q after %d actions, %+v", seed, action, len(actions), setup)
		}
		actions = append(actions, action)
	}
	return states, actions
}

var nonsense = []game.Action{"", " ", "-", "a1-", "z99-a1", "egg", "egg 0", "a1 egg 4", "draw x", "place 99", "0 dodo 1", "swap a1 a1", "rescue Xx a1", "é"}

// inspect checks that the legal list and Apply agree, and that no attempt
// changes the state.
func (s Suite) inspect(t require.TestingT, state game.State, seats int, chance *game.Chance) {
	before, turn := fmt.Sprint(state), state.Status().Turn
	for seat := game.Referee; seat < game.Seat(seats); seat++ {
		if seat != turn || state.Status().Over() {
			require.Empty(t, state.View(seat).Legal(), "seat %d is not on turn", seat)
		}
	}
	goal := s.Goal
	if goal == nil {
		goal = game.Action.Tidy
	}
	view, listed := state.View(turn), map[game.Action]bool{}
	for _, action := range view.Legal() {
		_, _, err := state.Apply(action)
		require.NoError(t, err, "%q is listed", action)
		require.Equal(t, action.Tidy(), action)
		require.False(t, listed[goal(action)], "%q is listed twice", action)
		listed[goal(action)] = true
	}
	for _, action := range slices.Concat(nonsense, s.Attempts(view, chance)) {
		next, events, err := state.Apply(action)
		if err == nil {
			require.True(t, listed[goal(action)], "%q is accepted but not listed", action)
			continue
		}
		var refusal *game.Refusal
		require.ErrorAs(t, err, &refusal, action)
		require.True(t, refusal.Rule != "" && refusal.Message != "", "the refusal of %q has no rule or no message", action)
		require.True(t, next == nil && events == nil, "the refusal of %q has effects", action)
	}
	require.Equal(t, before, fmt.Sprint(state), "Apply changed the state that it was given")
}

// checkPastStands branches off the game, which shows up slices that states
// share and append to.
func checkPastStands(t require.TestingT, states []game.State, actions []game.Action, chance *game.Chance) {
	const branches, length = 5, 20
	for range branches {
		from := chance.Below(len(actions))
		later := states[from:min(from+length, len(states))]
		before, branch := printable(later), states[from]
		for i := 0; i < length && !branch.Status().Over(); i++ {
			var err error
			branch, _, err = branch.Apply(game.Pick(chance, branch.View(branch.Status().Turn).Legal()))
			require.NoError(t, err)
		}
		require.Equal(t, before, printable(later), "a branch after %d actions changed the game", from)
	}
}

// printable spells states out; fmt would print a list of them as addresses.
func printable(states []game.State) (texts []string) {
	for _, state := range states {
		texts = append(texts, fmt.Sprint(state))
	}
	return texts
}

func checkUndoAndFile(t require.TestingT, file *record.Record, states []game.State, chance *game.Chance) {
	played, err := file.Replay()
	require.NoError(t, err)
	moment := chance.Below(len(states))
	played.Seek(moment)
	require.Equal(t, states[moment].View(game.Referee), played.View(game.Referee), "undo")

	file.Actions, file.Undone = played.Actions()
	reread, err := record.Parse("saved", file.Marshal())
	require.NoError(t, err)
	require.Equal(t, string(file.Marshal()), string(reread.Marshal()))
	loaded, err := reread.Replay()
	require.NoError(t, err)
	require.Equal(t, played.View(game.Referee), loaded.View(game.Referee), "load")
	loaded.Seek(loaded.Len())
	require.Equal(t, states[len(states)-1].View(game.Referee), loaded.View(game.Referee), "redo")

	// A position that replay prints can be pasted in as a [start].
	if !played.Status().Over() {
		position := record.MarshalPosition(played.Position())
		staged, err := record.Parse("staged", append(record.MarshalRules("", file.Setup), "[start]\n"+position...))
		require.NoError(t, err)
		_, err = staged.Replay()
		require.NoError(t, err, position)
	}
}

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
