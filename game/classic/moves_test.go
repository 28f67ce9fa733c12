package classic_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

func TestASoldierTakesOneOrthogonalStep(t *testing.T) {
	play(t, `
		.   .   .
		.   rMa rMi
		bSp .   .`).
		Allows("b2-b3").Allows("b2-a2").Allows("b2-b1").
		Refuses("b2-a3", classic.RuleStraight).
		Refuses("b2-b2", classic.RuleStraight).
		Refuses("b2-b4", game.RuleOneStep).
		Refuses("b2-c2", game.RuleOwnOccupied).
		Refuses("a1-a2", game.RuleOwnPiece).
		Refuses("a3-a4", game.RuleOwnPiece).
		Refuses("b2-k2", game.RuleNotation).
		Refuses("pass", game.RuleTurnOrder).
		Play("b2-b3").Awaits(blue).Tells(blue, classic.Moved{By: red, Move: playtest.Move("b2-b3")})
}

func TestBombsAndTheFlagNeverMove(t *testing.T) {
	play(t, `rFl rBo`).Refuses("a1-a2", game.RuleImmobile).Refuses("b1-b2", game.RuleImmobile)
}

const scouting = `
	.   .   ~   ~
	.   .   .   .
	.   .   .   .
	.   .   .   .
	bSp .   rSc .   rBo .`

func TestAScoutRunsInALineButNeverOverAPieceOrALake(t *testing.T) {
	play(t, scouting).Allows("c1-c4").
		Refuses("c1-c5", classic.RuleLake).
		Refuses("c1-c7", classic.RuleLake).
		Refuses("c1-f1", classic.RuleNoJumping).
		Refuses("c1-e3", classic.RuleStraight)
}

func TestAScoutMayStrikeAtTheEndOfItsRun(t *testing.T) {
	play(t, scouting).Play("c1-a1").Shows(board(`rSc . . . rBo`))
}

func TestWithoutScoutStrikeAScoutAttacksOnlyItsNeighbours(t *testing.T) {
	play(t, scouting, "scout_strike=false").Refuses("c1-a1", classic.RuleScoutStrike).
		Allows("c1-c4").Play("c1-b1, j10-j9").Allows("b1-a1")
}

func TestARunShowsAScoutAndAStepDoesNot(t *testing.T) {
	assert.Equal(t, classic.Scout, rankOn(play(t, scouting).Play("c1-c3"), blue, "c3"))
	assert.Equal(t, classic.Unknown, rankOn(play(t, scouting).Play("c1-c2"), blue, "c2"))
}

func TestTheLakesAreWhereTheRulesSay(t *testing.T) {
	lakes := slices.DeleteFunc(slices.Collect(classic.Grid().Squares()), func(at game.Square) bool { return !classic.Lake(at) })
	assert.ElementsMatch(t, playtest.Squares("c5 d5 c6 d6 g5 h5 g6 h6"), lakes)
}
