package magajaja_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/magajaja"
)

// The island's north-west corner, with the forest token on 1 and the sea token on 6:
//
//	red 0 ~~water~~ [1] ==road== 2
//	  || \canyon      \canyon
//	road  [6] ==road== 7 green
//	  5 ~water~/
//
// The forest wants red or green, and the sea wants blue or yellow.
var corner = map[string]string{
	"tokens": `{ forest = 1, sea = 6, mountains = 25, oasis = 27 }`,
	"eggs":   `{ red = 0, green = 7, blue = 12, yellow = 22 }`,
	"hands":  `[["mosasaurus", "mosasaurus", "velociraptor", "eoraptor", "pterodactyl"], ["eoraptor"]]`,
	"tasks":  `{ forest = ["red green", "blue yellow"], sea = ["blue yellow"] }`,
}

// start is the corner, with some of its keys replaced.
func start(keys ...string) string {
	text := strings.Join(keys, "\n")
	for key, value := range corner {
		if !strings.Contains(text, key+" =") {
			text += "\n" + key + " = " + value
		}
	}
	return text
}

func play(t *testing.T, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Magajaja, start(), rules...)
}

func from(t *testing.T, keys ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Magajaja, start(keys...))
}

func view(g playtest.Game, seat game.Seat) magajaja.View { return g.View(seat).(magajaja.View) }

func glow(g playtest.Game) magajaja.Glowed { return g.Events(game.Nobody)[1].(magajaja.Glowed) }

func TestEachCardTravelsItsOwnTerrainAndAPterodactylAny(t *testing.T) {
	for card, space := range map[string]string{"velociraptor": "5", "eoraptor": "6", "mosasaurus": "1"} {
		for _, to := range []string{"5", "6", "1"} {
			if action := game.Action("0 " + card + " " + to); to == space {
				play(t).Allows(action).Allows(game.Action("0 pterodactyl " + to))
			} else {
				play(t).Refuses(action, magajaja.RuleWrongCard)
			}
		}
	}
}

func TestARouteNeedsAnEggAPathAndACardForEachStep(t *testing.T) {
	g := play(t).Refuses("5 velociraptor 0", magajaja.RuleNoEgg).
		Refuses("0 pterodactyl 2", magajaja.RuleNoPath).
		Refuses("0 velociraptor 5 velociraptor 0", magajaja.RuleNotInHand).
		Refuses("0 velociraptor", game.RuleNotation).Refuses("0 dodo 5", game.RuleNotation).
		Play("0 velociraptor 5 eoraptor 11").Refuses("7 mosasaurus 8", game.RuleTurnOrder).Refuses("place 2", game.RuleTurnOrder)
	assert.Equal(t, magajaja.Hand{magajaja.Mosasaurus, magajaja.Mosasaurus, magajaja.Pterodactyl}, view(g, 0).Hands[0])
}

func TestARouteMayPassAnEggButNotEndOnIt(t *testing.T) {
	play(t).Refuses("7 mosasaurus 13 eoraptor 12", magajaja.RuleEggInWay).Allows("7 mosasaurus 13 eoraptor 12 velociraptor 11")
}

func TestARouteMayRevisitSpacesAndItsStart(t *testing.T) {
	play(t).Allows("7 mosasaurus 8 mosasaurus 7").Allows("7 mosasaurus 8 mosasaurus 7 pterodactyl 8")
}

func TestAFreeTokenEndsTheRouteAndTheEggGlows(t *testing.T) {
	g := play(t).Refuses("0 mosasaurus 1 velociraptor 2", magajaja.RuleTokenStops).Play("0 mosasaurus 1")
	assert.Equal(t, magajaja.Glowed{By: 0, Egg: 0, Homeland: magajaja.Forest, Colour: magajaja.Red, Match: true}, glow(g))
}

func TestATokenWithAnEggOnItIsPassedOver(t *testing.T) {
	g := from(t, `eggs = { red = 0, green = 1, blue = 12, yellow = 22 }`).
		Refuses("0 mosasaurus 1", magajaja.RuleEggInWay).Play("0 mosasaurus 1 velociraptor 2")
	assert.Len(t, g.Events(0), 1)
}

func TestAMatchWinsTheTaskAndTheEggFliesToAnEmptyIcon(t *testing.T) {
	g := play(t).Play("7 eoraptor 1").Refuses("draw 1", game.RuleTurnOrder).
		Refuses("place 5", magajaja.RuleIcon).Refuses("place 12", magajaja.RuleIcon)
	assert.Equal(t, []magajaja.Space{2, 16, 24}, view(g, 0).Landings())
	g.Play("place 24").Tells(1, magajaja.Flew{Egg: 1, From: 1, To: 24})
	assert.Equal(t, []int{1, 0}, view(g, 1).Scores)
	assert.Equal(t, magajaja.Deck{Top: magajaja.Task{magajaja.Blue, magajaja.Yellow}, Left: 1}, view(g, 1).Tasks.Forest)
}

func TestReachingTheGoalWinsAtOnce(t *testing.T) {
	from(t, `scores = [3, 4]`).Play("0 mosasaurus 1").Awaits(0)
	from(t, `scores = [4, 4]`).Play("0 mosasaurus 1").Ends(0, magajaja.ReasonLegendaryEggs).Refuses("place 2", game.RuleGameOver)
	play(t, "goal=1").Play("0 mosasaurus 1").Ends(0, magajaja.ReasonLegendaryEggs)
}

func TestWithNoMatchOrNoTaskTheEggStaysOnTheToken(t *testing.T) {
	for _, g := range []playtest.Game{play(t), from(t, `tasks = { sea = [] }`)} {
		assert.False(t, glow(g.Play("0 eoraptor 6")).Match)
		g.Refuses("place 5", game.RuleTurnOrder).Play("draw 1").Allows("6 eoraptor 0")
	}
}

func TestWithMismatchFlyTheEggGoesToAnIconAndWinsNothing(t *testing.T) {
	g := play(t, "mismatch=fly").Play("0 eoraptor 6").Refuses("draw 1", game.RuleTurnOrder).Play("place 5")
	assert.Equal(t, []int{0, 0}, view(g, 0).Scores)
}

func TestATurnEndsByDrawingOneOrTwoCardsButNeverPastSix(t *testing.T) {
	play(t).Refuses("draw 2", magajaja.RuleHandLimit).Refuses("draw 0", magajaja.RuleHandLimit).Refuses("draw x", game.RuleNotation).
		Play("draw 1").Awaits(1).Refuses("draw 3", magajaja.RuleHandLimit).Play("draw 2").Awaits(0).
		Refuses("draw 1", magajaja.RuleHandLimit).Refuses("draw 0", magajaja.RuleHandLimit). // a full hand must move
		Play("7 mosasaurus 8 mosasaurus 7").Allows("draw 1").Allows("draw 2")
}

func TestAHiddenFullHandDoesNotSeemStuckToOthers(t *testing.T) {
	assert.Empty(t, view(play(t, "hands=hidden").Play("draw 1, draw 1"), 1).Draws())
}

func TestDiscardsAreReshuffledEvenInMidDraw(t *testing.T) {
	g, chance := play(t, "goal=12"), game.Seed(1).Chance("play")
	for {
		v := view(g, g.Status().Turn)
		if v.DrawPile == 1 && slices.Contains(v.Draws(), 2) {
			break
		}
		g.Play(string(game.Pick(&chance, v.Legal())))
	}
	v := view(g.Play("draw 2"), 0)
	assert.Equal(t, 42, v.DrawPile+len(v.Hands[0])+len(v.Hands[1]))
}

func TestTheTurnPassesRoundTheTable(t *testing.T) {
	playtest.Begin(t, game.Magajaja, `turn = "3"`, "players=4").Awaits(2).Play("draw 1").Awaits(3).Play("draw 1").Awaits(0)
}

func TestEggsWearTheirColoursAsTheHouseRuleSays(t *testing.T) {
	for rule, worn := range map[string][2]magajaja.Colour{
		"hidden": {}, "by_homeland": {}, "remembered": {magajaja.Red}, "shown": {magajaja.Red, magajaja.Green},
	} {
		eggs := view(play(t, "eggs="+rule).Play("0 eoraptor 6"), 1).Eggs
		shown := [2]magajaja.Colour{eggs[0].Worn, eggs[1].Worn}
		assert.Equal(t, worn, shown, rule)
	}
}

func TestByHomelandGivesEachEggADifferentColourOnEachToken(t *testing.T) {
	g := play(t, "eggs=by_homeland").Play("0 eoraptor 6")
	for _, egg := range view(g, game.Referee).Eggs {
		assert.ElementsMatch(t, magajaja.Colours(), []magajaja.Colour{egg.Glows.Mountains, egg.Glows.Sea, egg.Glows.Forest, egg.Glows.Oasis})
	}
	assert.Equal(t, magajaja.ByHomeland[magajaja.Colour]{Sea: glow(g).Colour}, view(g, 0).Eggs[0].Glows)
}

func TestHiddenHandsShowOthersOnlyTheirBacks(t *testing.T) {
	assert.Equal(t, magajaja.Hand{magajaja.Eoraptor}, view(play(t), 0).Hands[1])
	g := play(t, "hands=hidden").Play("draw 1")
	assert.Equal(t, magajaja.Hand{magajaja.FaceDown}, view(g, 0).Hands[1])
	assert.Equal(t, []magajaja.Card{magajaja.FaceDown}, g.Events(1)[0].(magajaja.Drew).Cards)
	assert.NotContains(t, g.Events(0)[0].(magajaja.Drew).Cards, magajaja.FaceDown)
}
