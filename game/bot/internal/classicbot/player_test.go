package classicbot_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/bot/internal/classicbot"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
	"dinotable/game/match"
	"dinotable/game/record"
)

var lookAhead = bot.Budget{Nodes: 20_000}

func TestClassicHintsFindTheTacticAndNameIt(t *testing.T) {
	const homes = " a1=rFl a2=rBo b1=rBo j1=rSe j10=bFl a10=bSe"
	for name, c := range map[string]struct {
		pieces string
		want   bot.Advice
	}{
		"a weaker piece":       {"e5=rMa e6=bCo!", bot.Advice{Action: "e5-e6", Reason: bot.ReasonClassicBeats}},
		"the Spy strikes":      {"e5=rSp e6=bMa!", bot.Advice{Action: "e5-e6", Reason: bot.ReasonClassicBeats}},
		"the only way out":     {"a5=rGe! a6=bMa! b5=rBo", bot.Advice{Action: "a5-a4", Reason: bot.ReasonClassicEscapes}},
		"the unguarded victim": {"e8=rGe! e9=bCo! d9=bMa! f8=bCa!", bot.Advice{Action: "e8-f8", Reason: bot.ReasonClassicBeats}},
	} {
		known := playtest.Stage(t, c.pieces+homes).Known(classic.Red)
		assert.Equal(t, c.want, bot.Hint(t.Context(), known, 1, lookAhead), name)
	}
}

// The General began to shuttle first, so he will be barred first.
func TestHardCornersAPieceByTheTwoSquaresRule(t *testing.T) {
	g := playtest.Stage(t, "a1=rFl a2=rBo b1=rBo h10=rMa! j8=rBo! j10=bGe! a8=bMa!")
	g.Play("h10-i10, j10-j9")
	for !g.Status().Over() && g.Played() < 9 {
		seat := g.Status().Turn
		require.NoError(t, g.Apply(bot.Hard.Choose(t.Context(), g.Known(seat), 1, lookAhead)))
	}
	lost := g.View(game.Referee).(classic.View).Lost[classic.Blue]
	require.Len(t, lost, 1)
	assert.Equal(t, classic.General, lost[0].Rank)
}

func TestHardThatIsAheadEndsAChaseThatNoRuleEnds(t *testing.T) {
	g := playtest.Stage(t, "a1=rFl a2=rBo b1=rBo a4=rBo b4=rBo i2=rMa j2=rGe h2=rMi a5=rLi! a6=bCa! j10=bFl j9=bSe", "two_squares=0", "more_squares=false", "quiet_limit=0")
	fleesAfter := func(turns int) bool {
		for g.Played() < turns {
			g.Play("a5-b5, a6-b6, b5-a5, b6-a6")
		}
		return bot.Hard.Choose(t.Context(), g.Known(classic.Red), 1, lookAhead) == "a5-b5"
	}
	assert.True(t, fleesAfter(0))
	assert.False(t, fleesAfter(320))
}

func TestBeliefsFollowWhatAPieceHasDone(t *testing.T) {
	played := playtest.Bots(t, record.NewSetup(game.Classic), 5, 40, bot.Hatchling)
	view := played.View(classic.Red).(classic.View)
	truth := played.View(game.Referee).(classic.View)
	beliefs := bot.Beliefs(played.Knowledge(classic.Red))

	var expected, actual bot.Odds
	moved := 0
	for at := range classic.Grid().Squares() {
		odds, believed := beliefs[at]
		require.Equal(t, view.Board.At(at).Rank == classic.Unknown, believed, at)
		if !believed {
			continue
		}
		if view.Board.At(at).Moved {
			moved++
			assert.Zero(t, odds[classic.Bomb]+odds[classic.Flag], at)
		}
		assert.Positive(t, odds[truth.Board.At(at).Rank], "the truth is never ruled out")
		actual[truth.Board.At(at).Rank]++
		for rank, chance := range odds {
			expected[rank] += chance
		}
	}
	assert.Positive(t, moved)
	assert.InDeltaSlice(t, actual[:], expected[:], 0.05, "each rank's odds add up to the number left")
}

func TestAHiddenPieceThatStepsUpToTheGeneralIsTakenForTheMarshal(t *testing.T) {
	const pieces = "a1=rFl j1=rSe e3=rGe e4=bMi e7=bSc a8=bSe j10=bFl"
	marshal := func(actions, at string) float32 {
		g := playtest.Stage(t, pieces)
		g.Play("e3-e4, e7-e6").Play(actions)
		return bot.Beliefs(g.Known(classic.Red))[playtest.At(at)][classic.Marshal]
	}
	assert.Greater(t, marshal("j1-j2, e6-e5", "e5"), 2*marshal("j1-j2, e6-e7", "e7"))
}

// The twin has the same moves from the start, but Blue's unseen ranks changed about.
func TestNothingInAGamesHistoryBetraysAnUnseenRank(t *testing.T) {
	for seed := range game.Seed(4) {
		played := playtest.Bots(t, playtest.Setup(t, game.Classic, "", "silent_defense="+[]string{"true", "false"}[seed%2]), seed, 80, bot.Medium)
		start, now := played.ViewAt(0, game.Referee).(classic.View), played.View(game.Referee).(classic.View)
		actions, _ := played.Actions()
		attacked := map[game.Square]bool{}
		for i, action := range actions {
			before := played.ViewAt(i, game.Referee).(classic.View)
			if target := before.Board.At(playtest.Move(string(action)).To); !target.Empty() {
				attacked[target.Origin] = true
			}
		}
		var previous [2]*classic.Piece // among those that have not moved, and those that have
		for at := range classic.Grid().Squares() {
			if piece := now.Board.At(at); piece.BelongsTo(classic.Blue) && !piece.Seen && !attacked[piece.Origin] {
				group, origin := map[bool]int{true: 1}[piece.Moved], &start.Board[piece.Origin.Row][piece.Origin.Col]
				if other := previous[group]; other != nil {
					other.Rank, origin.Rank = origin.Rank, other.Rank
				}
				previous[group] = origin
			}
		}
		twin, err := match.New(&classic.Setup{Rules: start.Rules, Start: classic.Start{Board: start.Board.Diagram()}}, seed)
		require.NoError(t, err)
		for _, action := range actions {
			require.NoError(t, twin.Apply(action))
		}
		require.NotEqual(t, now, twin.View(game.Referee))

		known, twinKnown := played.Knowledge(classic.Red), twin.Knowledge(classic.Red)
		for rung := range classicbot.Rungs {
			level := bot.Level(strconv.Itoa(rung + 1))
			assert.Equal(t, level.Choose(t.Context(), known, 1, lookAhead), level.Choose(t.Context(), twinKnown, 1, lookAhead), level)
		}
		assert.Equal(t, bot.Hint(t.Context(), known, 1, lookAhead), bot.Hint(t.Context(), twinKnown, 1, lookAhead))
		assert.Equal(t, bot.Beliefs(known), bot.Beliefs(twinKnown))
	}
}
