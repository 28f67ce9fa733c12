package classic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

func TestAPieceCrossesOneBorderOnlyAsOftenAsTwoSquaresSays(t *testing.T) {
	there, back := "a1-a2", "a2-a1"
	strolls := []string{"j10-j9", "j9-j8", "j8-j7", "j7-j6", "j6-j5"}
	for _, limit := range []int{2, 3, 5} {
		g, next := play(t, `rMa`, fmt.Sprint("two_squares=", limit)), [2]string{there, back}
		for turn := range limit {
			g.Play(next[turn%2])
			assert.Equal(t, turn == limit-1, g.Events(blue)[0].(classic.Moved).LastRepeat)
			g.Play(strolls[turn])
		}
		g.Refuses(game.Action(next[limit%2]), classic.RuleTwoSquares)
		assert.Equal(t, []game.Move{playtest.Move(next[limit%2])}, view(g, blue).Barred)
	}
}

func TestTwoSquaresCoversAScoutThatVariesItsDistance(t *testing.T) {
	play(t, `rSc`).Play("a1-a5, j10-j9, a5-a2, j9-j8, a2-a4, j8-j7").
		Refuses("a4-a3", classic.RuleTwoSquares).Refuses("a4-a1", classic.RuleTwoSquares).Allows("a4-a6").Allows("a4-b4")
}

func TestTwoSquaresCoversAttacks(t *testing.T) {
	play(t, `rMa . bSc`).Play("a1-a2, j10-j9, a2-a1, j9-j8, a1-a2, c1-a1").Refuses("a2-a1", classic.RuleTwoSquares)
}

func TestMovingAnotherPieceResetsTwoSquares(t *testing.T) {
	play(t, `rMa`).Play("a1-a2, j10-j9, a2-a1, j9-j8, a1-a2, j8-j7, j1-j2, j7-j6").Allows("a2-a1")
}

const (
	chase = `
		.   bSc
		.   .
		rMa .`
	// Once round the squares a2, b2, b3 and a3, with the Marshal always next to the Scout.
	lap = "a1-b1, j10-j9, b1-b2, b3-a3, b2-b3, a3-a2, b3-a3, a2-b2, a3-a2, b2-b3"
)

func TestAChaserMayNotRepeatAPosition(t *testing.T) {
	g := play(t, chase).Play(lap).Refuses("a2-b2", classic.RuleMoreSquares)
	assert.Equal(t, []game.Move{playtest.Move("a2-b2")}, view(g, game.Nobody).Barred)
}

func TestWithMoreSquaresOffAChaseMayGoOn(t *testing.T) {
	play(t, chase, "more_squares=false").Play(lap).Allows("a2-b2")
}

func TestAMoveThatDoesNotThreatenEndsTheChase(t *testing.T) {
	play(t, chase).Play("a1-b1, j10-j9, b1-b2, b3-a3, b2-b3, a3-a2, j1-j2, j9-j8, j2-j1, j8-j9").
		Play("b3-a3, a2-b2, a3-a2, b2-b3").Allows("a2-b2")
}

func TestAChaseEndsWhenTheOpponentMovesAnotherPiece(t *testing.T) {
	const wall = `
		bSc rMa .   bSc
		bSc .   .   bSc
		.   .   .   .`
	// The Marshal threatens from every square of its round, but nobody flees.
	play(t, wall).Play("b3-b2, j10-j9, b2-c2, j9-i9, c2-c3, i9-i10, c3-b3, i10-j10").Allows("b3-b2")
}

func TestAChaserMayReverseHisPreviousMove(t *testing.T) {
	play(t, chase, "two_squares=0").Play("a1-a2, j10-j9, a2-b2, b3-a3, b2-a2, a3-b3, a2-b2, b3-a3").Allows("b2-a2")
}

func TestTheFleeingSideIsNeverBarred(t *testing.T) {
	g := play(t, chase).Play(lap).Play("a2-a3, b3-b2, a3-b3, b2-a2, b3-b2, a2-a3, b2-a2")
	assert.Empty(t, view(g, blue).Barred)
	g.Allows("a3-b3")
}

func TestASurvivingAttackerStartsANewChase(t *testing.T) {
	play(t, `
		.   bSc
		.   bSp
		.   rMa`).Play("b1-b2, b3-a3, b2-b3, a3-a2, b3-a3, a2-b2, a3-a2, b2-b3").Refuses("a2-b2", classic.RuleMoreSquares)
}
