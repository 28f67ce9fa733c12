package four_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/four"
	"dinotable/game/internal/conformance"
	"dinotable/game/internal/playtest"
	"dinotable/internal/skirmish"
)

const (
	red game.Seat = iota
	blue
	green
	yellow
)

func begin(t *testing.T, start, pieces string, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Four, start+"\n"+playtest.Pieces(13, 13, pieces), rules...)
}

func flagOn(at string) string { return `flags = ["` + at + `", "a7", "g13", "m7"]` + "\n" }

func position(g playtest.Game) four.Start { return g.Position().(four.Start) }

func flags(g playtest.Game) string { return strings.Trim(fmt.Sprint(position(g).Flags), "[]") }

const keyed = "wins = [6, 6, 6, 6]"

func TestADealFillsEachCampButItsMiddleAndAnOfficerBearsTheFlag(t *testing.T) {
	for players := 3; players <= 4; players++ {
		opening, err := skirmish.Opening(playtest.Setup(t, game.Four, "", fmt.Sprint("players=", players)), 7)
		require.NoError(t, err)
		for side, post := range []string{"g1", "a7", "g13", "m7"}[:players] {
			flag := opening.TokensOf(game.Seat(side))[0]
			assert.Equal(t, post, flag.String())
			assert.GreaterOrEqual(t, opening.Board.At(flag).Rank, skirmish.Major)
			assert.Equal(t, 20, opening.Census(game.Seat(side)).Size())
			assert.True(t, opening.Board.At(four.Barracks(game.Seat(side))).Empty())
		}
		assert.Equal(t, 20*(players-3), opening.Census(yellow).Size())
	}
}

func TestTheRingAdjoinsTwelveSquaresAndIsCrossedByNothing(t *testing.T) {
	g := begin(t, "", "h8=rSc b7=bSe")
	assert.ElementsMatch(t, strings.Fields("ring-f5 ring-g5 ring-h5 ring-f9 ring-g9 ring-h9 ring-e6 ring-e7 ring-e8 ring-i6 ring-i7 ring-i8"),
		strings.Fields(strings.Trim(fmt.Sprint(g.View(red).Legal()), "[]")))
	g.Refuses("ring-g4", skirmish.RuleCastle).Refuses("ring-e5", skirmish.RuleCastle).Refuses("h8-h9", game.RuleNotation).Refuses("a1-b1", game.RuleNotation)
	begin(t, "", "g4=rSc f4=rCa h3=rCn h6=bSe g10=bSe").Allows("g4-g5").
		Refuses("g4-ring", skirmish.RuleCastle).Refuses("g4-g9", skirmish.RuleCastle).Refuses("f4-ring", skirmish.RuleCastle).Refuses("h3-ring", skirmish.RuleCastle)
}

func TestOnlyAPlayerWithHerOwnFlagAndTheKeyClimbsTheTower(t *testing.T) {
	const pieces = "g6=rSe b7=bSe"
	begin(t, flagOn("ring")+keyed, pieces).Play("ring-tower").Ends(red, four.ReasonTower)
	begin(t, flagOn("ring"), pieces, "tower_key=0").Play("ring-tower").Ends(red, four.ReasonTower)
	begin(t, flagOn("ring")+"wins = [5, 6, 6, 6]", pieces).Refuses("ring-tower", four.RuleTowerKey)
	begin(t, `flags = ["g1", "ring", "g13", "m7"]`+"\n"+keyed, pieces).Refuses("ring-tower", four.RuleTower)
}

func TestFlagsGoToWhoeverIsLeftAndLieWhereATieWas(t *testing.T) {
	const both = `flags = ["d5", "d6", "g13", "m7"]`
	for defender, owner := range map[string]game.Seat{"bSe": red, "bMa": blue} {
		g := begin(t, both, "d5=rCa e5=rSe b7=bSe d6="+defender).Play("d5-d6")
		assert.Equal(t, "d6 d6 g13 m7", flags(g))
		assert.Equal(t, 1, position(g).Wins[owner])
	}
	g := begin(t, both, "d5=rCa d3=rSc b7=bSe d6=bCa").Play("d5-d6,b7-b8")
	assert.Equal(t, []int{0, 0, 0, 0}, position(g).Wins)
	assert.Equal(t, "d6 d6 g13 m7", flags(g.Play("d3-d8,b8-b9")), "a run picks up nothing on its way")
	assert.Equal(t, "e6 e6 g13 m7", flags(g.Play("d8-d6,b9-c9").Refuses("d6-d4", four.RuleBearer).Play("d6-e6")))
}

func TestHandingAFlagTakesATurn(t *testing.T) {
	g := begin(t, flagOn("e3"), "e3=rSe e4=rMa e6=rGe d3=bSe").Refuses("hand e3-d3", four.RuleHand).Refuses("hand e3-e6", four.RuleHand).Refuses("hand e4-e3", four.RuleHand)
	assert.Equal(t, "e4 a7 g13 m7", flags(g.Play("hand e3-e4").Awaits(blue)))
}

func TestACaptainTakesTwoStepsAndIsShown(t *testing.T) {
	g := begin(t, "", "e3=rCa e4=rSe i3=rLi d4=bSe b7=bSe").Allows("e3-g3").Allows("e3-f4").
		Refuses("e3-e5", classic.RuleNoJumping).RefusesInSecret("i3-j4", game.RuleOneStep, true).Refuses("e3-g4", classic.RuleStraight).Play("e3-d2")
	assert.Equal(t, skirmish.Captain, g.Events(blue)[0].(skirmish.Moved).Piece.Rank)
	g.Play("b7-b8,d2-e3,b8-b9,e3-d2,b9-b10").Refuses("d2-e3", classic.RuleTwoSquares).Play("d2-d4")
	assert.Equal(t, 1, position(g).Wins[red])
}

func TestACannonFiresAtThreeSquaresAndLosesToAnybody(t *testing.T) {
	g := begin(t, `flags = ["i3", "d6", "g13", "m7"]`, "d3=rCn i3=rCn j2=rSe d6=bMa e3=bSp d1=bSe i6=bGe").
		RefusesInSecret("d3-e3", skirmish.RuleCannon, true).Refuses("d3-d1", skirmish.RuleCannon).Refuses("d3-d5", skirmish.RuleCannon).Refuses("i3-i6", four.RuleBearer)
	assert.Equal(t, game.BothFall, g.Play("d3-d6").Events(green)[0].(skirmish.Fought).Outcome)
	assert.Equal(t, "i3 d6 g13 m7", flags(g))
	assert.Equal(t, game.AttackerWins, begin(t, `turn = "blue"`, "d3=rCn j2=rSe e3=bSp").Play("e3-d3").Events(red)[0].(skirmish.Fought).Outcome)
}

func TestEverySixthFightWonEarnsARecruit(t *testing.T) {
	g := begin(t, "wins = [5, 11, 0, 0]", "e3=rGe g2=rSe e4=bSc e5=bMa").Refuses("recruit ma", four.RuleRecruits).Play("e3-e4")
	assert.Contains(t, g.Events(game.Nobody), four.Earned{By: red, Key: true, Recruit: true})
	assert.Contains(t, g.Play("e5-e4").Events(game.Nobody), four.Earned{By: blue, Recruit: true})
	g.Refuses("recruit ma", four.RuleRecruits).Play("g2-g3").Refuses("recruit ma", four.RuleRecruits).Refuses("recruit bo", game.RuleNotation).Play("recruit Sc,recruit ge")
	assert.Equal(t, []int{0, 0, 0, 0}, position(g).Recruits)
	assert.Equal(t, skirmish.General, new(g.View(green).(four.View)).Board.At(four.Barracks(red)).Rank)
}

func TestPartnersNeitherSeeNorAttackEachOtherAndWinTogether(t *testing.T) {
	g := begin(t, `flags = ["g1", "a7", "g9", "m7"]`+"\n"+keyed, "g9=rSe g8=gMj b7=bSe", "teams=true").Refuses("g9-ring", skirmish.RulePartner)
	assert.Equal(t, skirmish.Unknown, g.View(red).(four.View).Board[5][6].Rank)
	status := g.Play("hand g9-ring,b7-b8,ring-tower").Status()
	assert.Equal(t, green, status.Winner)
	assert.Equal(t, []bool{true, false, true, false}, []bool{status.Won(red), status.Won(blue), status.Won(green), status.Won(yellow)})
	status = begin(t, "", "d5=rMa d6=bSe g13=gSe", "teams=true").Play("d5-d6").Status()
	assert.True(t, status.Reason == four.ReasonLastIn && status.Won(red) && status.Won(green))
}

func TestOneWhoCannotActIsSkippedAndTheLastOneInWins(t *testing.T) {
	g := begin(t, "", "b4=rSe a6=rLi a4=bCn i9=gSc").Play("a6-a5").Awaits(green)
	assert.Contains(t, g.Events(game.Nobody), four.Skipped{Seat: blue})
	g.Play("resign").Tells(red, four.WentOut{Seat: green, Resigned: true}).Awaits(red)
	assert.Equal(t, skirmish.Army{skirmish.Unknown: 20}, g.View(red).(four.View).Lost[green])
	g.Play("b4-a4").Ends(red, four.ReasonLastIn)
	begin(t, "", "d5=rSe d6=bSe").Play("d5-d6").Ends(game.Nobody, classic.ReasonNoSoldiers)
}

func TestASkippedTurnEndsGoingBackAndForth(t *testing.T) {
	g := begin(t, `turn = "blue"`, "a4=bCn b4=rSe b5=rSe a6=rSe i3=rLi").Play("a4-a5,i3-i4,a5-a4,i4-i5,a4-a5,i5-j5").Awaits(red)
	g.Play("j5-j6").Awaits(blue).Allows("a5-a4")
}

func TestABadFileGetsItsLineAndCause(t *testing.T) {
	for text, cause := range map[string]string{
		"[rules]\nplayers = 2◀": "3 or 4", "[rules]\nplayers = 3\nteams = true◀": "teams need 4 players", "[rules]\nplayers = 3\nfirst = 'yellow'◀": "yellow does not play",
		"[rules]\ntower_key = -1◀": "from 0 to 12", "[start]\nturn = 'gren'◀": `did you mean "green"`, "[start]\nflags = ['g1']◀": "there are 1, but 4 play",
		"[start]\nflags = ['g1', 'a1', 'g13', 'm7']◀": "a1 is not on the board", "[start]\nflags = ['g1', 'f6', 'g13', 'm7']◀": `Write "ring"`,
		"[rules]\nrecruits = 13◀": "from 0 to 12", "[start]\nflags = ['tower', 'a7', 'g13', 'm7']◀": "the tower holds only",
		"[start]\nwins = [1, -2, 3, 4]◀": "from 0 to 99", "[start]\n" + playtest.Pieces(13, 13, "a1=rMa◀"): "the corners are not part of the board",
		"[start]\n" + playtest.Pieces(13, 13, "f8=rMa h6=bMa◀"):                          "the ring holds only one piece",
		"[rules]\nplayers = 3\n[start]\n" + playtest.Pieces(13, 13, "m7=yMa◀"):           "the first letter of red or blue or green",
		"[start]\n" + strings.Replace(playtest.Pieces(13, 13, "g7=rMa"), "\n", "◀\n", 1): "the tower holds only a piece with its own flag",
	} {
		playtest.FaultIn(t, "game = 'four'\n"+text, cause)
	}
}

var suite = func() conformance.Suite {
	s := conformance.Offshoot(game.Four, skirmish.Hand, skirmish.Recruit)
	s.Twin = func(state game.State, viewer game.Seat, chance *game.Chance) game.State {
		twin, table := four.Copy(state)
		conformance.ShuffleKinds(table, viewer, chance, nil)
		return twin
	}
	return s
}()

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "teams=true", "recruits=1")
	suite.Conforms(t, "players=3", "tower_key=0", "first=green", "two_squares=0")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	suite.KeepsSecrets(t)
	suite.KeepsSecrets(t, "teams=true", "recruits=2")
}

func FuzzApply(f *testing.F) { suite.Fuzz(f, "recruits=1") }
