package conformance

import (
	"fmt"
	"reflect"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/internal/roster"
)

// Twins counts what a twin test compared.
type Twins struct {
	Made     int
	Differed int // in the referee's view
	Followed int // through the next action
	Filtered int // whose events differed until they were told to the viewer
}

// KeepsSecrets checks, at moments of random games, that nobody can tell
// the game from a twin that differs only in what he cannot know.
func (s Suite) KeepsSecrets(t *testing.T, rules ...string) (count Twins) {
	t.Helper()
	const twins, sample = 1000, 40 // in all, and moments of each game
	t.Run(presetName(rules), func(t *testing.T) {
		setup := playtest.Setup(t, s.Kind, "", rules...)
		for seed := game.Seed(0); count.Made < twins; seed++ {
			chance := seed.Chance("twins")
			states, actions := PlayOut(t, setup, seed, &chance)
			var history []game.Event
			for i, action := range actions {
				before := history
				_, events, _ := states[i].Apply(action)
				history = append(history, events...)
				if chance.Below(len(actions)) > sample && (s.Telling == nil || !s.Telling(states[i], action)) {
					continue
				}
				for viewer := game.Nobody; viewer < game.Seat(len(setup.SeatNames())); viewer++ {
					twin := s.Twin(states[i], viewer, &chance)
					s.compare(t, states[i], twin, viewer, &chance, &count)
					if viewer == states[i].Status().Turn {
						compareBots(t, states[i].View(viewer), twin.View(viewer), told(before, viewer))
					}
					s.follow(t, states[i], twin, viewer, action, &count)
				}
			}
		}
		t.Logf("%+v", count)
		assert.Greater(t, count.Differed, count.Made/3, "too few twins differ for the test to mean much")
		assert.Greater(t, count.Followed, count.Made/3, "too few twins were followed for the test to mean much")
	})
	return count
}

func (s Suite) compare(t *testing.T, state, twin game.State, viewer game.Seat, chance *game.Chance, count *Twins) {
	t.Helper()
	count.Made++
	if !reflect.DeepEqual(state.View(game.Referee), twin.View(game.Referee)) {
		count.Differed++
	}
	view := state.View(viewer)
	require.Equal(t, view, twin.View(viewer), "the view of seat %d", viewer)
	if viewer != state.Status().Turn {
		return
	}
	attempts := s.Attempts(view, chance)
	for range 40 {
		action := game.Pick(chance, attempts)
		_, _, err := state.Apply(action)
		_, _, twinErr := twin.Apply(action)
		require.Equal(t, err, twinErr, "the answer to %q", action)
	}
}

func compareBots(t *testing.T, view, twinView game.View, events []game.Event) {
	t.Helper()
	known, twin := game.Knowledge{View: view, Events: events}, game.Knowledge{View: twinView, Events: events}
	player, _ := roster.Players.For(view)
	levels := []bot.Level{bot.Random}
	for rung := range player.Rungs() {
		levels = append(levels, bot.Level(strconv.Itoa(rung+1)))
	}
	for _, level := range levels {
		require.Equal(t, level.Choose(t.Context(), known, 1, bot.Budget{}), level.Choose(t.Context(), twin, 1, bot.Budget{}), "the choice of %s", level)
	}
	hint := bot.Hint(t.Context(), known, 1, bot.Budget{})
	require.Equal(t, hint, bot.Hint(t.Context(), twin, 1, bot.Budget{}))
	require.Contains(t, view.Legal(), hint.Action)
}

// follow plays one action in both. Unless the rules show different things,
// the viewer must be told the same.
func (s Suite) follow(t *testing.T, state, twin game.State, viewer game.Seat, action game.Action, count *Twins) {
	t.Helper()
	next, events, _ := state.Apply(action)
	twinNext, twinEvents, err := twin.Apply(action)
	if err != nil {
		require.NotEqual(t, viewer, state.Status().Turn, "only the twin refuses %q: %v", action, err)
		return
	}
	if next.Status().Over() || twinNext.Status().Over() || s.shown(events, next, viewer) != s.shown(twinEvents, twinNext, viewer) {
		return
	}
	count.Followed++
	if !reflect.DeepEqual(events, twinEvents) {
		count.Filtered++
	}
	require.Equal(t, told(events, viewer), told(twinEvents, viewer), "the events of %q for seat %d", action, viewer)
	require.Equal(t, next.View(viewer), twinNext.View(viewer), "the view of seat %d after %q", viewer, action)
}

func (s Suite) shown(events []game.Event, next game.State, viewer game.Seat) (secrets string) {
	for _, event := range events {
		if secret := s.Shown(event, next, viewer); secret != nil {
			secrets += fmt.Sprintln(secret)
		}
	}
	return secrets
}

func told(events []game.Event, viewer game.Seat) (seen []game.Event) {
	for _, event := range events {
		if event := event.SeenBy(viewer); event != nil {
			seen = append(seen, event)
		}
	}
	return seen
}

// ShuffleJunior reshuffles the pieces and eggs that a viewer has not seen.
func ShuffleJunior(table *junior.Table, viewer game.Seat, chance *game.Chance) {
	for _, side := range []game.Seat{junior.Orange, junior.Purple} {
		if side == viewer {
			continue
		}
		var hidden []*junior.Piece
		for at := range junior.Grid().Squares() {
			if piece := &table.Board[at.Row][at.Col]; piece.BelongsTo(side) && !piece.Seen {
				hidden = append(hidden, piece)
			}
		}
		for _, one := range hidden {
			other := game.Pick(chance, hidden)
			if (!one.Moved || other.Species != junior.Rock) && (!other.Moved || one.Species != junior.Rock) {
				one.Species, other.Species = other.Species, one.Species
			}
		}
		eggs := &table.Eggs[side]
		for _, one := range eggs.Remaining() {
			other := game.Pick(chance, eggs.Remaining())
			eggs[one], eggs[other] = eggs[other], eggs[one]
		}
	}
}

// JuniorCensus counts each side's pieces, on the board and off it.
func JuniorCensus(board junior.Board, lost [2][]junior.Species) map[string]int {
	census := map[string]int{}
	for at := range junior.Grid().Squares() {
		if piece := board.At(at); !piece.Empty() {
			census[fmt.Sprint(piece.Side, piece.Species)]++
		}
	}
	for side, tray := range lost {
		for _, species := range tray {
			census[fmt.Sprint(side, species)]++
		}
	}
	return census
}
