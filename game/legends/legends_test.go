package legends_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/conformance"
	"dinotable/game/internal/playtest"
	"dinotable/game/legends"
	"dinotable/internal/skirmish"
)

// woods is forest on the a- to d-files, and desert on the rest, with water on h4.
var woods = "land = '''\n" + strings.Repeat("f f f f d d d d\n", 4) + "f f f f d d d ~\n" + strings.Repeat("f f f f d d d d\n", 3) + "'''\n"

func begin(t *testing.T, pieces string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Legends, woods+playtest.Pieces(8, 8, "a1=rC h8=bC a8=b4 h1=r4 "+pieces))
}

func kindAt(g playtest.Game, seat game.Seat, at string) skirmish.Kind {
	return new(g.View(seat).(legends.View)).Board.At(playtest.At(at)).Kind
}

func outcome(g playtest.Game) game.Outcome { return g.Events(game.Nobody)[0].(skirmish.Fought).Outcome }

func TestADealGivesBothSidesTheSameLandAndEveryPower(t *testing.T) {
	lands := map[skirmish.Land]bool{}
	for seed := range game.Seed(50) {
		opening, err := skirmish.Opening(playtest.Setup(t, game.Legends, ""), seed)
		require.NoError(t, err)
		lands[opening.Land] = true
		for at := range opening.Squares() {
			assert.Equal(t, opening.Ground(at), opening.Ground(opening.Opposite(at)))
			assert.Equal(t, opening.Ground(at) == skirmish.Water, opening.Board.At(at).Empty())
		}
		for side := range game.Seat(2) {
			powers := map[string]int{}
			for at := range opening.Pieces(side) {
				powers[opening.Board.At(at).Power.String()]++
				assert.True(t, opening.Board.At(at).Rank != legends.Castle || slices.Contains(opening.Camp(side, 1), at))
			}
			assert.Equal(t, map[string]int{
				"": 9, "charge": 3, "dispel": 3, "vision": 3, "again": 2, "slash": 2, "quick": 2, "fly": 2, "forest": 1, "hills": 1, "marsh": 1, "desert": 1,
			}, powers)
		}
	}
	assert.Greater(t, len(lands), 45)
}

func TestFights(t *testing.T) {
	for pieces, want := range map[string]game.Outcome{
		"d4=r10 d5=bM": game.BothFall, "d4=r3 d5=bM": game.AttackerWins, "d4=r1 d5=b10": game.AttackerWins, "d4=r10 d5=b1": game.AttackerWins,
		"d4=r5 d5=b5": game.BothFall, "d4=r5forest d5=b6": game.AttackerWins, "d4=r5desert d5=b6": game.DefenderWins,
		"d4=r10 d5=b8forest": game.BothFall, "d4=r1 d5=b8forest": game.DefenderWins, "d4=r8forest d5=bM": game.BothFall,
	} {
		assert.Equal(t, want, outcome(begin(t, pieces).Play("d4-d5")), pieces)
	}
	assert.Equal(t, game.AttackerWins, outcome(begin(t, "d4=r5desert e4=b6forest").Play("d4-e4")), "the square that is attacked counts")
	begin(t, "h7=r1").Play("h7-h8").Ends(classic.Red, legends.ReasonCastle)
}

func TestEachPowerOfMovingReachesItsOwnSquaresAndShowsItsPiece(t *testing.T) {
	const around = " e5=b9 e6=rM f4=b5 g6=b6 c2=r7"
	for cell, far := range map[string]string{
		"r2": "a4 b4 c4 e1 e2", "r6slash": "a8 b7 c6 d5 d3 f3 g2 f5 g6", "r6quick": "c4 d5 d3 e2 f3", "r6fly": "e7 g4", "r6vision": "", "r10": "",
	} {
		g := begin(t, "e4="+cell+around)
		var reached []string
		for _, deed := range g.View(classic.Red).(legends.View).Deeds {
			if deed.Verb == skirmish.Go && deed.From == playtest.At("e4") && deed.From.Distance(deed.To) > 1 {
				reached = append(reached, deed.To.String())
			}
		}
		require.ElementsMatch(t, strings.Fields(far), reached, cell)
	}
	assert.Equal(t, skirmish.Kind{Rank: 6, Power: skirmish.Fly}, kindAt(begin(t, "e4=r6fly"+around).Play("e4-e7"), classic.Blue, "e7"))
	assert.Equal(t, skirmish.Unknown, kindAt(begin(t, "e4=r6fly"+around).Play("e4-e3"), classic.Blue, "e3").Rank)
	begin(t, "h2=r6fly h3=r5").Refuses("h2-h5", classic.RuleNoJumping).RefusesInSecret("h3-g4", skirmish.RulePower, true).Refuses("h3-h4", classic.RuleLake)
}

func TestVisionTellsOnlyItsOwnerAndOnlyOnce(t *testing.T) {
	g := begin(t, "d3=r6vision c3=r7 f5=b8fly g3=b9").RefusesInSecret("see d3-g3", legends.RuleVision, false).RefusesInSecret("see c3-a8", legends.RuleVision, false).Play("see d3-f5")
	assert.Equal(t, skirmish.Kind{Rank: 8, Power: skirmish.Fly}, kindAt(g, classic.Red, "f5"))
	assert.Equal(t, skirmish.Unknown, kindAt(g, game.Nobody, "f5").Rank)
	for _, other := range []game.Seat{classic.Blue, game.Nobody} {
		saw := g.Events(other)[0].(legends.Saw)
		assert.Equal(t, legends.Saw{Move: playtest.Move("d3-d3"), Seer: saw.Seer, Kind: skirmish.Kind{Rank: skirmish.Unknown}}, saw)
		assert.Equal(t, skirmish.Kind{Rank: 6, Power: skirmish.Vision}, saw.Seer.Kind)
	}
	elsewhere := begin(t, "d3=r6vision f5=b8fly f3=b9")
	assert.Equal(t, begin(t, "d3=r6vision f5=b8fly f3=b9").Play("see d3-f5").Knowledge(classic.Blue), elsewhere.Play("see d3-f3").Knowledge(classic.Blue))
	g.Play("f5-e5").RefusesInSecret("see d3-e5", legends.RuleVision, true).RefusesInSecret("see c3-e5", legends.RuleVision, true)
	assert.EqualValues(t, 8, kindAt(g, classic.Red, "e5").Rank)
}

func TestASecondAttackIsOfferedOnceAfterAWin(t *testing.T) {
	const pieces = "d4=r8again d5=b4 e5=b6 f5=b5"
	g := begin(t, pieces).Refuses("pass", legends.RuleAgain).Play("d4-d5").Awaits(classic.Red).Refuses("d5-d6", legends.RuleAgain).Refuses("h1-h2", legends.RuleAgain)
	assert.Equal(t, []game.Action{"d5-e5", "pass"}, g.View(classic.Red).Legal())
	assert.Equal(t, 1, g.Play("d5-e5").Awaits(classic.Blue).Status().Turns)
	begin(t, pieces).Play("d4-d5,pass").Awaits(classic.Blue)
	begin(t, "d4=r8again d5=b4").Play("d4-d5").Awaits(classic.Blue)
	begin(t, "d4=r8again d5=b9 e4=b4").Play("d4-d5").Awaits(classic.Blue)
}

func TestABoardWithNoLandBringsItsOwnWater(t *testing.T) {
	g := playtest.Begin(t, game.Legends, playtest.Pieces(8, 8, "a1=R4 a2=~ b1=rMagic h8=bcastle h7=B6Fly c1=r2charge"))
	assert.Equal(t, 1, strings.Count(string(g.Refuses("a1-a2", classic.RuleLake).Position().(legends.Start).Land), "~"))
}

func TestABadFileGetsItsLineAndCause(t *testing.T) {
	for text, cause := range map[string]string{
		playtest.Pieces(8, 8, "h5=r11◀"): "is not a strength from 1 to 10", playtest.Pieces(8, 8, "h5=r9fly◀"): "only the pieces from 4 to 8",
		playtest.Pieces(8, 8, "h5=r5quik◀"): `did you mean "quick"`, playtest.Pieces(8, 8, "a8=r1 h5=r1◀"): "one 1 too many",
		woods + playtest.Pieces(8, 8, "h4=r1◀"): "no piece can stand in water", woods + playtest.Pieces(8, 8, "h5=~◀"): "this square is desert",
		strings.Replace(woods, "~", "x◀", 1): "start.land: h4: \"x\" is no terrain", strings.Replace(woods, "\n", "◀\n", 1): "each half needs exactly two water squares",
		playtest.Pieces(8, 8, "h5=r5fly◀") + "[rules]\npowers = false": "no piece is dealt a power",
	} {
		playtest.FaultIn(t, "game = 'legends'\n[start]\n"+text, cause)
	}
}

var suite = func() conformance.Suite {
	s := conformance.Offshoot(game.Legends, skirmish.See, skirmish.Pass)
	common := s.Shown
	s.Shown = func(event game.Event, next game.State, viewer game.Seat) any {
		if saw, is := event.(legends.Saw); is && viewer == saw.Seer.Side {
			return saw.Kind
		} else if is {
			return saw.Seer.Kind
		}
		return common(event, next, viewer)
	}
	s.Telling = func(_ game.State, action game.Action) bool { return action.Words()[0] == string(skirmish.See) }
	s.Twin = func(state game.State, viewer game.Seat, chance *game.Chance) game.State {
		twin, table := legends.Copy(state)
		conformance.ShuffleKinds(table, viewer, chance, nil)
		for at := range table.Squares() { // its owner must not know which piece was looked at
			if piece := &table.Board[at.Row][at.Col]; !piece.Empty() && (viewer == piece.Side || viewer == game.Nobody) {
				piece.Glimpsed = chance.Below(2) == 0
			}
		}
		return twin
	}
	return s
}()

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "powers=false", "first=blue", "two_squares=0")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	assert.Positive(t, suite.KeepsSecrets(t).Filtered)
}

func FuzzApply(f *testing.F) { suite.Fuzz(f) }
