package triumph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

const arriving = `
	.  p6 .  oX
	o2 .  .  p2
	o3 .  .  .`

func TestOnlyADinosaurOnTheFarRowPicks(t *testing.T) {
	play(t, arriving).Refuses("a8 egg 2", triumph.RuleBackRow).Refuses("d9 egg 2", game.RuleImmobile).
		Refuses("b9 egg 2", game.RuleOwnPiece).Play("a8-a9, d8-d7").Refuses("a9 egg 4", game.RuleNotation)
}

func TestTheOpponentCanAttackADinosaurBeforeItPicks(t *testing.T) {
	play(t, arriving).Play("a8-a9").Awaits(purple).Play("b9-a9").Refuses("a9 egg 2", game.RuleOwnPiece)
}

func TestAnEmptyNestIsRemoved(t *testing.T) {
	play(t, arriving).Play("a8-a9, d8-d7, a9 egg 1").Tells(purple, junior.Picked{By: orange, Volcano: 0, Egg: junior.Nest}).
		Play("d7-d6").Refuses("a9 egg 1", junior.RuleEggGone).Allows("a9 egg 3")
}

func TestAMeteoriteRemovesThePickingDinosaur(t *testing.T) {
	g := play(t, arriving).Play("a8-a9, d8-d7, a9 egg 3").Shows(board(`
		.  p6 .  oX
		.  .  .  .
		o3 .  .  p2`))
	assert.Equal(t, junior.Eggs{junior.HiddenEgg, junior.HiddenEgg, junior.NoEgg}, view(g, orange).Eggs[purple])
}

func TestTheStolenEggWins(t *testing.T) {
	play(t, arriving).Play("a8-a9, d8-d7, a9 egg 2").Ends(orange, junior.ReasonStolenEgg).Refuses("d7-d6", game.RuleGameOver)
}

const onlyARock = `
	.  .  .  pX
	o2 .  .  .`

func TestAPlayerWithNoActionSkipsTheTurn(t *testing.T) {
	g := play(t, onlyARock).Play("a8-a9").Awaits(orange)
	assert.Contains(t, g.Events(purple), triumph.Skipped{Side: purple})
}

func TestAPlayerWithNoActionLosesWhenStuckIsLose(t *testing.T) {
	play(t, onlyARock, "stuck=lose").Play("a8-a9").Ends(orange, triumph.ReasonStuck)
}

func TestItIsADrawWhenNeitherSideHasAnAction(t *testing.T) {
	for _, stuck := range []string{"stuck=skip", "stuck=lose"} {
		play(t, `o2 p2 oX pX`, stuck).Play("a9-b9").Ends(game.Nobody, triumph.ReasonBothStuck)
	}
}

func TestQuietTurnsMakeADrawAndSkippedOnesCount(t *testing.T) {
	play(t, arriving, "quiet_limit=3").Play("a7-a6, d8-d7").Awaits(orange).Play("a6-a5").Ends(game.Nobody, triumph.ReasonQuietLimit)
	play(t, onlyARock, "quiet_limit=4").Play("a8-a7").Awaits(orange).Play("a7-a6").Ends(game.Nobody, triumph.ReasonQuietLimit)
}

func TestAnAttackOrAPickRestartsTheQuietCount(t *testing.T) {
	play(t, arriving, "quiet_limit=3").Play("a8-a9, d8-d7, a9 egg 1, d7-d6, a7-a6").Awaits(purple)
	play(t, arriving, "quiet_limit=3").Play("a8-a9, b9-a9, a7-a6, d8-d7").Awaits(orange)
}

func TestAQuietLimitOfZeroIsOffAndOneBelowIsRefused(t *testing.T) {
	g := play(t, onlyARock, "quiet_limit=0")
	for range 50 {
		g.Play("a8-a7, a7-b7, b7-b8, b8-a8")
	}
	g.Awaits(orange)
	assert.Contains(t, playtest.Fault(t, game.Triumph, "", "quiet_limit=-1"), "below 0")
}
