package classic_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

// raid has Red lose a Miner on a1, and leaves Red to move.
func raid(t *testing.T, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Classic, playtest.Board(`
		.   .   .   .   .   .   .   .   .   bSe
		rCa rLi rSc rMj .   .   .   .   .   .
		.   .   .   .   .   .   .   .   .   .
		.   .   .   .   .   .   .   .   .   .
		.   .   ~   ~   .   .   ~   ~   .   .
		.   .   ~   ~   .   .   ~   ~   .   .
		.   .   .   .   .   .   .   .   .   .
		rMi .   .   .   .   .   .   .   .   .
		bMa bMi .   .   .   .   .   .   .   .
		.   rBo .   .   .   .   .   .   .   .`), rules...).Play("a3-a2, b2-b1")
}

func TestThereIsNoRescueByDefault(t *testing.T) {
	raid(t).Play("a9-a10").Awaits(blue).Refuses("rescue Mi e2", classic.RuleRescue)
}

func TestReachingTheFarRowBringsACapturedSoldierBackToItsOwnHalf(t *testing.T) {
	g := raid(t, "rescue=true").Play("a9-a10").Awaits(red).
		Refuses("b9-b8", classic.RuleRescue).
		Refuses("rescue Bo e2", classic.RuleRescue).
		Refuses("rescue Ma e2", classic.RuleRescue).
		Refuses("rescue Mi e6", classic.RuleRescue).
		Refuses("rescue Mi c5", classic.RuleRescue).
		Refuses("rescue Mi a2", classic.RuleRescue).
		Refuses("rescue Xx e2", game.RuleNotation).
		Play("rescue Mi e5").Awaits(blue).Tells(blue, classic.Rescued{By: red, Rank: classic.Miner, At: playtest.At("e5")})
	assert.Equal(t, classic.Miner, rankOn(g, blue, "e5"))
	assert.Len(t, view(g, red).Lost[red], 1)
}

func TestARescueMayBePassed(t *testing.T) {
	raid(t, "rescue=true").Play("a9-a10, pass").Awaits(blue).Play("j10-j9, a10-b10").Allows("rescue Mi e2")
}

func TestAHiddenScoutIsAskedButCanOnlyPass(t *testing.T) {
	g := raid(t, "rescue=true").Play("c9-c10").Refuses("rescue Mi e2", classic.RuleRescue)
	assert.Equal(t, []game.Action{classic.Pass}, view(g, red).Legal())
}

func TestAScoutThatHasBeenSeenIsNotAsked(t *testing.T) {
	raid(t, "rescue=true").Play("c9-c7, j10-j9, c7-c10").Awaits(blue)
}

func TestASideRescuesTwiceAndByDifferentPieces(t *testing.T) {
	raid(t, "rescue=true").
		Play("a9-a10, rescue Mi a3, a2-a3, a10-b10").Awaits(blue).
		Play("j10-j9, b10-a10, j9-j8, b9-b10, rescue Mi a4, a3-a4, d9-d10").Awaits(blue)
}

func TestARescueDoesNotTellWhichSilentCaptiveItWas(t *testing.T) {
	// Red loses two pieces unseen, of which one had moved.
	after := func(moved, unmoved string) classic.View {
		return view(play(t, "rCa\n"+strings.Repeat(".\n", 5)+"bMa bGe\n. "+unmoved+"\n"+moved, "rescue=true", "silent_defense=true").
			Play("a1-a2, a3-a2, j1-j2, b3-b2, a9-a10, rescue Mi e2"), blue)
	}
	assert.Equal(t, after("rMi", "rLi"), after("rLi", "rMi"))
}

// Random games seldom bring an unseen Scout this far, so the twin test may miss it.
func TestTheOfferOfARescueDoesNotTellAScoutFromAnotherPiece(t *testing.T) {
	after := func(raider string) classic.View {
		return view(play(t, raider+"\n"+strings.Repeat(".\n", 7)+"rMi bMa", "rescue=true").Play("a1-b1, j10-j9, a9-a10"), blue)
	}
	assert.Equal(t, after("rCa"), after("rSc"))
	assert.True(t, after("rSc").Rescuing)
}
