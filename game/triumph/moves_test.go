package triumph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/triumph"
)

func TestOrangeStartsUnlessTheRulesSayOtherwise(t *testing.T) {
	playtest.Begin(t, game.Triumph, "").Awaits(orange)
	playtest.Begin(t, game.Triumph, "", "first=purple").Awaits(purple)
}

func TestADinosaurStepsOneSquareOrthogonallyAndARockNeverDoes(t *testing.T) {
	play(t, `
		.  .  .  p6
		.  o2 oX p2`).
		Allows("b8-b9").Allows("b8-a8").Allows("b8-b7").
		Refuses("b8-a9", game.RuleOneStep).
		Refuses("b8-b6", game.RuleOneStep).
		Refuses("b8-c8", game.RuleOwnOccupied).
		Refuses("c8-c7", game.RuleImmobile).
		Refuses("c8-d8", game.RuleImmobile).
		Refuses("d9-c9", game.RuleOwnPiece).
		Refuses("roll the die now", game.RuleNotation)
}

func TestNobodyEntersAVolcano(t *testing.T) {
	play(t, `o2 . . p6`).Refuses("a9-a10", game.RuleNotation)
}

const apart = `
	.  .  .  .
	o2 .  .  p6
	.  .  .  .
	o3 .  .  .`

func TestAThirdStepBackAndForthIsBarred(t *testing.T) {
	g := play(t, apart).Play("a8-b8, d8-d7, b8-a8").
		Tells(purple, triumph.Moved{By: orange, Move: playtest.Move("b8-a8"), LastRepeat: true}).
		Play("d7-d6").Refuses("a8-b8", triumph.RuleBackAndForth).Allows("a8-a7")
	assert.Equal(t, []game.Move{playtest.Move("a8-b8")}, view(g, purple).Barred)
}

func TestAnyOtherActionClearsTheBar(t *testing.T) {
	play(t, apart).Play("a8-b8, d8-d7, b8-a8, d7-d6, a6-a5, d6-d5").Allows("a8-b8")
}

func TestAnAttackIsNeverBarred(t *testing.T) {
	play(t, apart).Play("a8-b8, d8-c8, b8-a8, c8-b8").Allows("a8-b8")
}

// Purple's T. rex can only shuttle between a9 and b9.
const corridor = `
	p6 .  pX .
	pX pX .  .
	.  .  .  .
	.  .  .  o2`

func TestASkippedTurnClearsTheBarAndTheBarAloneNeverLoses(t *testing.T) {
	for _, stuck := range []string{"stuck=skip", "stuck=lose"} {
		play(t, corridor, stuck, "first=purple", "pieces=[1,3,4,3,1,1,3]").Play("a9-b9, d6-d5, b9-a9, d5-d4").
			Tells(orange, triumph.Moved{By: orange, Move: playtest.Move("d5-d4")}, triumph.Skipped{Side: purple}).
			Play("d4-d3").Awaits(purple).Allows("a9-b9")
	}
}
