package ui_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/games"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

func TestEachJourneyIsTravelledToItsEndThroughTheScreens(t *testing.T) {
	for _, of := range games.All().Tiles() {
		t.Run(string(of.Kind()), func(t *testing.T) {
			tr := setOut(t, of)
			stops := journey.Of(of)
			var won []journey.Name
			for i, stop := range stops {
				assert.Contains(t, tr.Text(), stop.Idea(words.English), "the map offers the stop that comes next")
				if i+1 < len(stops) {
					tr.Click(stopSpot(i + 1))
					require.False(t, tr.Has("go"), "%s can be begun before %s is won", stops[i+1].Name, stop.Name)
				}
				tr.Click(stopSpot(i), "go")
				for try := 1; !tr.wins(stop); try++ {
					require.Less(t, try, 12, "%s is never won", stop.Name)
					require.Equal(t, won, tr.stopsOnDisk(), "a stop that was not won counts")
					require.False(t, tr.Has("next stop"))
					tr.Click("rematch")
				}
				won = append(won, stop.Name)
				require.Equal(t, won, tr.stopsOnDisk())
				tr.Click("next stop")
			}

			tr.Restart()
			tr.Click(widgets.SpotName(of.Kind()), "journey")
			for i := range stops {
				tr.Click(stopSpot(i))
				assert.True(t, tr.Has("go"), "stop %d can be played again another day", i+1)
			}
		})
	}
}

func TestAStopThatIsGivenUpDoesNotCountAndIsTriedAgain(t *testing.T) {
	of := uitest.Edition(game.Classic)
	tr, first := setOut(t, of), journey.Of(of)[0]
	tr.Click("go")
	tr.Settle()
	tr.Click("give up", "resign")
	tr.Settle()
	assert.Empty(t, tr.stopsOnDisk())
	assert.False(t, tr.Has("next stop"))

	tr.Click("rematch")
	require.True(t, tr.wins(first))
	assert.Equal(t, []journey.Name{first.Name}, tr.stopsOnDisk())
}

// traveller is the only player of a new family, on one game's journey.
type traveller struct {
	*uitest.Driver
	t  *testing.T
	of edition.Edition
}

// setOut goes from a first start to a game's map.
func setOut(t *testing.T, of edition.Edition) traveller {
	t.Helper()
	d := startUnpainted(t)
	d.Click("settings", "Reduced motion On", "back", widgets.SpotName(of.Kind()), "journey")
	return traveller{d, t, of}
}

func stopSpot(index int) widgets.SpotName { return widgets.SpotName(fmt.Sprint("stop ", index+1)) }

// wins plays the try that has just been begun, as the hard computer would with what her seat knows.
func (tr traveller) wins(stop journey.Stop) bool {
	tr.t.Helper()
	if tr.Has("ready") {
		require.False(tr.t, stop.Staged(), "%s lays out its own table", stop.Name)
		tr.Click("ready")
	}
	for {
		tr.Settle()
		saved := uitest.Latest(tr.Store)
		require.EqualValues(tr.t, stop.Title(words.English), saved.File.Title)
		played := saved.Match
		if status := played.Status(); status.Over() {
			return status.Winner == stop.Seat()
		}
		action := bot.Hard.Choose(tr.t.Context(), played.Knowledge(stop.Seat()), game.Seed(played.Played()), bot.Budget{Nodes: 500})
		tr.Click(uitest.SpotsFor(tr.of, action)...)
	}
}

func (tr traveller) stopsOnDisk() []journey.Name {
	tr.t.Helper()
	players, faults := tr.Store.Players()
	require.Empty(tr.t, faults)
	require.Len(tr.t, players, 1)
	return players[0].In(tr.of.Kind()).Stops
}
