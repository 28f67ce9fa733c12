package classic_test

import (
	"testing"

	"dinotable/game"
	"dinotable/game/classic"
)

func TestTakingTheFlagWins(t *testing.T) {
	play(t, `rSp bFl`).Play("a1-b1").Ends(red, classic.ReasonFlag).Refuses("j10-j9", game.RuleGameOver)
}

func TestASideWithNoSoldiersLosesAtOnce(t *testing.T) {
	alone(t, `rMa bSc bFl`).Play("a1-b1").Ends(red, classic.ReasonNoSoldiers)
	alone(t, `rSc bMa rFl`).Play("a1-b1").Ends(blue, classic.ReasonNoSoldiers)
}

func TestItIsADrawWhenTheLastSoldiersFallTogether(t *testing.T) {
	alone(t, `rMa bMa bFl rFl`).Play("a1-b1").Ends(game.Nobody, classic.ReasonNoSoldiers)
}

func TestABoxedInPlayerLosesOnHisTurn(t *testing.T) {
	alone(t, `
		bBo .   .
		bMa bFl rSc`).Awaits(red).Play("c1-c2").Ends(red, classic.ReasonNoMoves)
}

func TestItIsADrawWhenBothSidesAreBoxedIn(t *testing.T) {
	alone(t, `
		bBo .   .   rBo .
		bMa bFl rBo rMa rFl`).Ends(game.Nobody, classic.ReasonNoMoves)
}

func TestAPlayerWhoseOnlyMoveIsBarredLoses(t *testing.T) {
	alone(t, `
		rBo .   .   .
		.   rBo .   .
		rMa rFl .   bSc`).Play("a1-a2, d1-e1, a2-a1, e1-f1, a1-a2, f1-g1").Ends(blue, classic.ReasonNoMoves)
}

func TestPlayersMayResignOrAgreeADraw(t *testing.T) {
	play(t, `.`).Play("resign").Ends(blue, classic.ReasonResigned)
	play(t, `.`).Play("j1-j2, resign").Ends(red, classic.ReasonResigned)
	play(t, `.`).Play("draw").Ends(game.Nobody, classic.ReasonAgreed)
}

func TestTurnsWithNoFightMakeADrawAtTheQuietLimit(t *testing.T) {
	play(t, `.`, "quiet_limit=3").Play("j1-j2, j10-j9").Awaits(red).Play("j2-j3").Ends(game.Nobody, classic.ReasonQuietLimit)
}

func TestAFightRestartsTheQuietCount(t *testing.T) {
	play(t, `rMa bSp`, "quiet_limit=3").Play("j1-j2, j10-j9, a1-b1, j9-j8, j2-j3").Awaits(blue).
		Play("j8-j7").Ends(game.Nobody, classic.ReasonQuietLimit)
}

func TestAQuietLimitOfZeroIsOff(t *testing.T) {
	g := play(t, `.`, "quiet_limit=0", "two_squares=0")
	for range 100 {
		g.Play("j1-j2, j10-j9, j2-j1, j9-j10")
	}
	g.Awaits(red)
}
