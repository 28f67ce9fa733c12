package electronic_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/electronic"
	"dinotable/game/internal/conformance"
	"dinotable/game/internal/playtest"
	"dinotable/internal/skirmish"
)

const flags = "a1=rFl h10=bFl a10=bSe h1=rSe "

func begin(t *testing.T, mines, pieces string, rules ...string) playtest.Game {
	t.Helper()
	return playtest.Begin(t, game.Electronic, mines+"\n"+playtest.Pieces(8, 10, flags+pieces), rules...)
}

func view(g playtest.Game, seat game.Seat) *electronic.View {
	return new(g.View(seat).(electronic.View))
}

func rankAt(g playtest.Game, seat game.Seat, at string) skirmish.Rank {
	return view(g, seat).Board.At(playtest.At(at)).Rank
}

func TestADealFillsThreeRowsAndMinesSixSquaresButNotTheFlags(t *testing.T) {
	for seed := range game.Seed(50) {
		setup := playtest.Setup(t, game.Electronic, "").(*electronic.Setup)
		opening, err := skirmish.Opening(setup, seed)
		require.NoError(t, err)
		for side := range game.Seat(2) {
			camp := setup.Camp(&opening.Field, side)
			assert.ElementsMatch(t, camp, slices.Collect(opening.Pieces(side)))
			assert.Len(t, camp, 24)
			assert.Len(t, opening.TokensOf(side), 6)
			for _, at := range opening.TokensOf(side) {
				assert.Contains(t, camp, at)
				assert.NotEqual(t, skirmish.Flag, opening.Board.At(at).Rank)
			}
		}
	}
}

func TestAFightShowsOnlyWhoWon(t *testing.T) {
	g := begin(t, "", "d5=rSp d6=bMa e5=rCa e6=bCa").Play("d5-d6")
	fought := g.Events(game.Nobody)[0].(skirmish.Fought)
	assert.Equal(t, game.AttackerWins, fought.Outcome)
	assert.Equal(t, []skirmish.Rank{skirmish.Unknown, skirmish.Unknown}, []skirmish.Rank{fought.Attacker.Rank, fought.Defender.Rank})
	assert.Equal(t, skirmish.Unknown, rankAt(g, classic.Blue, "d6"))
	assert.Zero(t, view(g, classic.Red).Lost[classic.Blue][skirmish.Marshal])
	assert.EqualValues(t, 1, view(g, classic.Blue).Lost[classic.Blue][skirmish.Marshal])
	g.Play("e6-e5")
	assert.Equal(t, skirmish.None, rankAt(g, game.Referee, "e5"))
}

func TestAMineTakesAnEnemyAndThenStaysInPlainSight(t *testing.T) {
	g := begin(t, `blue_mines = ["d8", "e8"]`, "d7=rMa d6=rGe d9=bSc")
	assert.Empty(t, view(g, classic.Red).TokensOf(classic.Blue))
	g.Play("d7-d8")
	assert.Equal(t, playtest.Squares("d8"), view(g, game.Nobody).TokensOf(classic.Blue))
	assert.Equal(t, skirmish.Unknown, g.Events(classic.Blue)[1].(electronic.Tripped).Piece.Rank)
	g.Play("d9-d8,d6-d7,d8-e8,d7-d8")
	assert.Equal(t, []skirmish.Rank{skirmish.None, skirmish.Scout}, []skirmish.Rank{rankAt(g, game.Referee, "d8"), rankAt(g, game.Referee, "e8")})
}

func TestAMinerClearsAMineAndIsShown(t *testing.T) {
	g := begin(t, `blue_mines = ["d8", "d9"]`, "d7=rMi d9=bSc").Play("d7-d8,a10-a9,d8-d9")
	assert.Empty(t, view(g, game.Referee).TokensOf(classic.Blue))
	assert.Equal(t, skirmish.Miner, rankAt(g, game.Nobody, "d9"))
}

func TestAMineTakesTheWinnerOfAFightButNotOneWhoNeverGetsIn(t *testing.T) {
	g := begin(t, `blue_mines = ["d8", "e8"]`, "d7=rMa d8=bSe e7=rSc e8=bCa").Play("e7-e8")
	assert.Len(t, g.Events(game.Referee), 1)
	assert.Empty(t, view(g, classic.Red).TokensOf(classic.Blue))
	g.Play("a10-a9,d7-d8")
	assert.Equal(t, skirmish.None, rankAt(g, game.Referee, "d8"))
}

func TestAScoutStopsAtTheFirstMineOnItsWay(t *testing.T) {
	g := begin(t, `blue_mines = ["d8", "d9"]`, "d2=rSc d10=bSp").Play("d2-d10")
	assert.Equal(t, playtest.Squares("d8"), view(g, classic.Red).TokensOf(classic.Blue))
	assert.Equal(t, skirmish.Spy, rankAt(g, game.Referee, "d10"))
	assert.Equal(t, playtest.Move("d2-d8"), g.Events(game.Nobody)[0].(skirmish.Moved).Move)
}

func TestAProbeTellsEverybodyTheBandAndIsAQuietTurn(t *testing.T) {
	for cell, band := range map[string]electronic.Band{
		"bMa": electronic.High, "bCo": electronic.High, "bMj": electronic.Middle, "bLi": electronic.Middle, "bSe": electronic.Low, "bSp": electronic.Low,
	} {
		begin(t, "", "d5=rSc d6="+cell, "quiet_limit=1").Play("Probe D5–D6").
			Tells(game.Nobody, electronic.Probed{Move: playtest.Move("d5-d6"), Band: band}).Ends(game.Nobody, classic.ReasonQuietLimit)
	}
	begin(t, "", "h9=rSc").Play("probe h9-h10").Tells(classic.Red, electronic.Probed{Move: playtest.Move("h9-h10"), Band: electronic.Low})
}

func TestOnlyARefusalThatDependsOnARankIsSecret(t *testing.T) {
	begin(t, "", "a2=bSc d4=rMa c4=rSc d7=bMa").
		RefusesInSecret("probe a1-a2", game.RuleImmobile, true).RefusesInSecret("a1-b1", game.RuleImmobile, true).
		RefusesInSecret("d4-d6", game.RuleOneStep, true).RefusesInSecret("probe d4-d7", electronic.RuleProbe, false).
		RefusesInSecret("c4-c7", classic.RuleLake, false).RefusesInSecret("d4-d8", classic.RuleNoJumping, false).
		RefusesInSecret("d4-e5", classic.RuleStraight, false).RefusesInSecret("d4-c4", game.RuleOwnOccupied, false)
	begin(t, "", "d5=rSc d6=bMa", "probes=false").Refuses("probe d5-d6", electronic.RuleProbe)
}

func TestItEndsAsClassicDoes(t *testing.T) {
	begin(t, "", "h9=rSp").Play("h9-h10").Ends(classic.Red, classic.ReasonFlag)
	begin(t, "", "a9=rMa").Play("a9-a10").Ends(classic.Red, classic.ReasonNoSoldiers)
	begin(t, "", "").Play("resign").Ends(classic.Blue, classic.ReasonResigned)
	begin(t, "", "").Play("h1-h2,a10-a9,h2-h1,a9-a8,h1-h2,a8-a7").Refuses("h2-h1", classic.RuleTwoSquares)
}

func TestABadFileGetsItsLineAndCause(t *testing.T) {
	board := playtest.Pieces(8, 10, flags+"b9=rMa")
	for start, cause := range map[string]string{
		`red_mines = ["a1"]◀`: "no mine may lie under it", `red_mines = ["b1", "d4"]◀`: "d4 is not in the side's own three rows",
		`red_mines = ["b1", "B1"]◀`: "b1 is mined twice", `blue_mines = ["b9"]◀`: "an enemy stands on b9", `red_mines = ["k1"]◀`: "is not a square from a1 to h10",
		`red_mines = ["b1", "b2", "b3", "c1", "c2", "c3", "d1"]◀`: "there are 7, and the rules allow 6",
	} {
		playtest.FaultIn(t, "game = 'electronic'\n[start]\n"+start+"\n"+board, cause)
	}
	playtest.FaultIn(t, "game = 'electronic'\n[start]\nred_mines = ['b1']◀", "mines need a board")
	playtest.FaultIn(t, "game = 'electronic'\n[rules]\nmines = 13◀", "from 0 to 12")
	playtest.FaultIn(t, "game = 'electronic'\n[start]\n"+playtest.Pieces(8, 10, "h7=rBo◀"), `"bo"`)
	playtest.FaultIn(t, "game = 'electronic'\n[start]\n"+playtest.Pieces(8, 10, "a2=rCo h1=rCo◀"), "one Colonel too many")
	playtest.FaultIn(t, "game = 'electronic'\n[start]\n"+playtest.Pieces(8, 10, "c5=rCo◀"), "no piece can stand in water")
}

var suite = func() conformance.Suite {
	s := conformance.Offshoot(game.Electronic, skirmish.Probe)
	common := s.Shown
	s.Shown = func(event game.Event, next game.State, viewer game.Seat) any {
		switch event.(type) {
		case electronic.Probed, electronic.Tripped:
			return event.SeenBy(game.Nobody)
		}
		return common(event, next, viewer)
	}
	s.Twin = twin
	return s
}()

// twin also moves the mines that the viewer has not found.
func twin(state game.State, viewer game.Seat, chance *game.Chance) game.State {
	public := state.View(viewer).(electronic.View)
	twin, table := electronic.Copy(state)
	conformance.ShuffleKinds(table, viewer, chance, func(at game.Square, kind skirmish.Kind) bool {
		band := public.Bands.At(table.Board.At(at).Origin)
		return (band == electronic.Unasked || band == electronic.BandOf(kind.Rank)) && (kind.Rank != skirmish.Flag || table.Tokens.At(at) == 0)
	})
	for side := range game.Seat(2) {
		free := slices.DeleteFunc(new(electronic.Setup).Camp(&table.Field, side), func(at game.Square) bool {
			piece := table.Board.At(at)
			return side == viewer || public.Sprung.At(at) || piece.Rank == skirmish.Flag || piece.BelongsTo(side.Opponent())
		})
		for _, at := range free {
			table.Tokens.Swap(at, game.Pick(chance, free))
		}
	}
	return twin
}

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "mines=12", "probes=false", "first=blue", "two_squares=0")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	assert.Positive(t, suite.KeepsSecrets(t).Filtered)
	suite.KeepsSecrets(t, "mines=12", "quiet_limit=1000")
}

func FuzzApply(f *testing.F) { suite.Fuzz(f) }
