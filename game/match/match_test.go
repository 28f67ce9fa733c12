package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
)

func TestActionsAreKeptAsTheRulesWriteThem(t *testing.T) {
	played, undone := playtest.Begin(t, game.Quest, "").Play(" ROLL , A4").Actions()
	assert.Equal(t, []game.Action{"roll", "a4"}, played)
	assert.Empty(t, undone)
}

func TestUndoNeverRerolls(t *testing.T) {
	g := playtest.Begin(t, game.Quest, "").Play("roll")
	rolled := g.Events(game.Nobody)
	for range 10 {
		g.Seek(0)
		g.Play("roll").Tells(game.Nobody, rolled...)
	}
}

func TestANewActionDropsWhatWasUndoneAndARefusedOneDoesNot(t *testing.T) {
	g := playtest.Begin(t, game.Quest, "").Play("roll, a4, roll")
	g.Seek(1)
	_, undone := g.Refuses("roll", game.RuleTurnOrder).Actions()
	assert.Equal(t, []game.Action{"a4", "roll"}, undone)
	assert.Equal(t, 2, g.Play("b4").Len())
}

func TestSeekStopsAtEitherEnd(t *testing.T) {
	g := playtest.Begin(t, game.Quest, "").Play("roll, a4")
	g.Seek(-5)
	assert.Equal(t, 0, g.Played())
	g.Seek(5)
	assert.Equal(t, 2, g.Played())
}

func TestEarlierMomentsStayOpenToView(t *testing.T) {
	g := playtest.Begin(t, game.Quest, "")
	opening := g.View(junior.Purple)
	assert.Equal(t, opening, g.Play("roll, a4").ViewAt(0, junior.Purple))
	assert.Equal(t, []game.Seat{junior.Purple, junior.Purple, junior.Orange}, []game.Seat{g.StatusAt(0).Turn, g.StatusAt(1).Turn, g.StatusAt(2).Turn})
}

func TestEveryMomentOfALongGameComesBackAsItWas(t *testing.T) {
	played, chance := playtest.Begin(t, game.Classic, "", "quiet_limit=0"), game.Seed(1).Chance("play")
	views := []game.View{played.View(game.Referee)}
	for range 400 {
		require.NoError(t, played.Apply(game.Pick(&chance, played.View(played.Status().Turn).Legal())))
		views = append(views, played.View(game.Referee))
	}
	for moment, want := range views {
		require.Equal(t, want, played.ViewAt(moment, game.Referee))
		played.Seek(moment)
		require.Equal(t, want, played.View(game.Referee))
	}
}

func TestAForkGoesItsOwnWayFromThePresentMoment(t *testing.T) {
	g := playtest.Begin(t, game.Quest, "").Play("roll, a4, roll")
	end := g.View(game.Referee)
	g.Seek(1)
	fork := g.Fork()
	assert.Equal(t, 1, fork.Len())
	assert.Equal(t, g.View(game.Referee), fork.View(game.Referee))

	require.NoError(t, fork.Apply("b4"))
	assert.Equal(t, 1, g.Played())
	g.Seek(3)
	assert.Equal(t, end, g.View(game.Referee))
	g.Seek(0)
	g.Play("roll, c4")
	played, _ := fork.Actions()
	assert.Equal(t, []game.Action{"roll", "b4"}, played)
}
