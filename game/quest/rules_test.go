package quest_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

const orange, purple = junior.Orange, junior.Purple

const full = `
	p2 p3 p4 pX
	p3 p4 p2 p5
	p2 p3 p4 p6
	p1 p2 p3 pX
	.  .  .  .
	o1 o2 o3 oX
	o2 o3 o4 o6
	o3 o4 o2 o5
	o2 o3 o4 oX`

// play begins with Orange to roll. Purple's eggs are a nest, the stolen egg and a meteorite.
func play(t *testing.T, rolls string, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Quest, `turn = "orange"
		purple_eggs = ["nest", "stolen", "meteorite"]
		rolls = [`+rolls+"]\n"+playtest.Board(full), rules...)
}

// through has Orange dig up the a-file while Purple removes b4, and leaves Orange to pick.
func through(t *testing.T, rules ...string) playtest.Game {
	t.Helper()
	return play(t, "1,2, 2,1, 3,1, 2,1, 1,1,1", rules...).
		Play("roll, a6, roll, b4, roll, a7, roll, d4, roll, a8, roll, d4, roll, a9").Awaits(purple).Play("roll, d4")
}

func view(g playtest.Game, seat game.Seat) quest.View { return g.View(seat).(quest.View) }

func TestPurpleStartsUnlessTheRulesSayOtherwise(t *testing.T) {
	playtest.Begin(t, game.Quest, "").Awaits(purple)
	playtest.Begin(t, game.Quest, "", "first=orange").Awaits(orange)
}

func TestATurnIsOneRollAndThenOnePieceOfTheOpponent(t *testing.T) {
	play(t, "6").Refuses("a6", game.RuleTurnOrder).Refuses("egg 1", game.RuleTurnOrder).Refuses("done", game.RuleTurnOrder).
		Play("roll").Tells(purple, quest.Rolled{Face: junior.Tyrannosaurus}).
		Refuses("roll", game.RuleTurnOrder). // although nothing exposed matches
		Refuses("a4", quest.RuleOpponentPiece).Refuses("a5", quest.RuleOpponentPiece).
		Refuses("a6-a5", game.RuleNotation).
		Play("a6").Awaits(purple)
}

func TestAPieceThatMatchesTheDieIsRemoved(t *testing.T) {
	play(t, "3").Play("roll, c6").Shows(strings.Replace(full, "p1 p2 p3", "p1 p2 .", 1)).Awaits(purple).
		Tells(purple, quest.Turned{By: orange, At: playtest.At("c6"), Species: junior.Triceratops, Match: true})
}

func TestAnyOtherPieceGoesBack(t *testing.T) {
	g := play(t, "3").Play("roll, b6").Shows(full)
	assert.Equal(t, playtest.Squares("b6"), view(g, orange).Recall(purple, 3))
}

func TestARockNeverMatches(t *testing.T) {
	for face := range 6 {
		play(t, strconv.Itoa(face+1)).Play("roll, d6").Shows(full)
	}
}

func TestTheFrontRowAndPiecesNextToAGapAreExposed(t *testing.T) {
	g := play(t, "2,1, 3,1, 1").Play("roll").Refuses("b7", quest.RuleExposed).Play("b6, roll, d4, roll, b7, roll, d4, roll")
	assert.ElementsMatch(t, playtest.Squares("a6 c6 d6 a7 c7 b8"), view(g, orange).Exposed)
	g.Refuses("a8", quest.RuleExposed)
}

func TestWithStraightOnlyThePieceBehindAGapIsExposed(t *testing.T) {
	g := play(t, "2,1, 3,1, 1", "exposed=straight").Play("roll, b6, roll, d4, roll, b7, roll, d4, roll")
	assert.ElementsMatch(t, playtest.Squares("a6 c6 d6 b8"), view(g, orange).Exposed)
	g.Refuses("a7", quest.RuleExposed)
}

func TestWithMatchAgainOnlyAMatchEarnsAnotherTurn(t *testing.T) {
	play(t, "1, 1", "match_again=true").Play("roll, a6").Awaits(orange).Play("roll, a7").Awaits(purple)
}

func TestAfterRemovingABackRowPieceThePlayerPicksWithNoRoll(t *testing.T) {
	through(t).Refuses("roll", game.RuleTurnOrder).Refuses("egg 4", game.RuleNotation).
		Play("egg 2").Ends(orange, junior.ReasonStolenEgg).Refuses("roll", game.RuleGameOver)
}

func TestAnEmptyNestGoesForGoodAndThePlayerPicksAgainNextTurn(t *testing.T) {
	through(t).Play("egg 1").Awaits(purple).Play("roll, d4").Refuses("egg 1", junior.RuleEggGone).Allows("egg 2")
}

func TestAMeteoriteReturnsOnlyThePickersCatch(t *testing.T) {
	g := through(t).Play("egg 3").Shows(strings.Replace(full, "o1 o2", "o1 .", 1)).
		Tells(orange, junior.Picked{By: orange, Volcano: 2, Egg: junior.Meteorite}, quest.Returned{Owner: purple, Squares: playtest.Squares("a6 a7 a8 a9")}).
		Refuses("swap a6 a7", quest.RuleMeteorite).
		Play("roll, d4").Refuses("egg 2", game.RuleTurnOrder)
	assert.Equal(t, junior.NoEgg, view(g, purple).Eggs[purple][2])
}

func TestAGentleMeteoriteCostsOnlyTheTurn(t *testing.T) {
	through(t, "meteorite=gentle").Play("egg 3, roll, d4").Refuses("egg 3", junior.RuleEggGone).Allows("egg 2")
}

func TestTheOwnerMayRearrangeTheReturnedPiecesInSecret(t *testing.T) {
	g := through(t, "meteorite=rearrange").Play("egg 3").Awaits(purple).
		Refuses("roll", game.RuleTurnOrder).Refuses("swap a6 b6", quest.RuleMeteorite).Refuses("swap a6 a6", quest.RuleMeteorite)
	before := view(g, orange)
	g.Play("swap a6 a8").Tells(orange).Tells(game.Nobody).Tells(purple, quest.Swapped{Owner: purple, One: playtest.At("a6"), Other: playtest.At("a8")})
	assert.Equal(t, before, view(g, orange))
	assert.Equal(t, junior.Unknown, before.Board.At(playtest.At("a6")).Species)
	g.Play("done").Refuses("swap a6 a8", quest.RuleMeteorite).Play("roll, d4, roll, a6").
		Tells(orange, quest.Turned{By: orange, At: playtest.At("a6"), Species: junior.Triceratops})
}

func TestATypedGapCountsAsAPieceRemovedForGood(t *testing.T) {
	gapped := strings.Replace(full, "p2 p3 p4 pX", ". p3 p4 pX", 1)
	playtest.Begin(t, game.Quest, `purple_eggs = ["nest", "stolen", "meteorite"]`+"\n"+playtest.Board(gapped), "first=orange").
		Play("egg 3").Shows(gapped).Play("roll, d4").Allows("egg 2")
}

func TestPiecesOutsideTheirRowsAndImpossibleRollsAreRefused(t *testing.T) {
	assert.Contains(t, playtest.Fault(t, game.Quest, playtest.Board("o1 . . ."+strings.Repeat("\n. . . .", 8))), "nothing moves")
	assert.Contains(t, playtest.Fault(t, game.Quest, "rolls = [7]"), "1 to 6")
}
