package bot_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/match"
	"dinotable/game/record"
)

// field stages a game of one army in which only some pieces stand, given as "e4=rMa e5=bSp".
func field(t *testing.T, army classic.Army, pieces string) *match.Match {
	t.Helper()
	setup := &classic.Setup{Rules: classic.Rules{Army: army, First: "red"}}
	setup.Start.Board = classic.Grid().Draw(3, func(at game.Square) string {
		for piece := range strings.FieldsSeq(pieces) {
			if cell, there := strings.CutPrefix(piece, at.String()+"="); there {
				return cell
			}
		}
		return "."
	})
	played, err := match.New(setup, 1)
	require.NoError(t, err)
	return played
}

func apply(t *testing.T, played *match.Match, actions string) {
	t.Helper()
	for action := range strings.FieldsSeq(actions) {
		require.NoError(t, played.Apply(game.Action(action)))
	}
}

func acceptances(t *testing.T, played *match.Match) [2]bool {
	t.Helper()
	return [2]bool{bot.AcceptsDraw(t.Context(), played.Knowledge(classic.Red)), bot.AcceptsDraw(t.Context(), played.Knowledge(classic.Blue))}
}

var officers = classic.Army{classic.Flag: 1, classic.Marshal: 1, classic.General: 1, classic.Scout: 1}

func TestADrawIsTakenWhenBehindButNotWhenAheadOrEarly(t *testing.T) {
	played := field(t, officers, "a1=rFl e5=rMa f5=rSc i5=rGe j10=bFl e6=bGe f6=bSc a9=bMa")
	assert.Equal(t, [2]bool{}, acceptances(t, played), "it is even")
	apply(t, played, "e5-e6")
	assert.Equal(t, [2]bool{}, acceptances(t, played), "it is early")
	apply(t, played, "f6-f5")
	assert.Equal(t, [2]bool{false, true}, acceptances(t, played))
}

func TestADrawIsTakenInADeadGameUnlessAhead(t *testing.T) {
	const even = "a1=rFl e5=rMa f5=rSc i5=rGe j10=bFl e6=bGe f6=bSc a9=bMa"
	shuffle := strings.Repeat("i5-i4 a9-a8 i4-i5 a8-a9 ", 15)
	played := field(t, officers, even)
	apply(t, played, shuffle)
	assert.Equal(t, [2]bool{true, true}, acceptances(t, played))

	played = field(t, officers, even)
	apply(t, played, "e5-e6 f6-f5 "+shuffle)
	assert.Equal(t, [2]bool{false, true}, acceptances(t, played))

	played = field(t, officers, "a1=rFl e5=rMa f5=rSc i5=rGe j10=bFl i6=bGe f6=bSc a9=bMa")
	apply(t, played, "i5-i6 f6-f5")
	assert.Equal(t, [2]bool{true, true}, acceptances(t, played), "one Marshal is left on each side")
}

func TestNoDrawIsTakenInAGameThatHasNone(t *testing.T) {
	played, err := match.New(record.NewSetup(game.Quest), 1)
	require.NoError(t, err)
	assert.False(t, bot.AcceptsDraw(t.Context(), played.Knowledge(0)))
}

// The twin has the ranks of each side's unseen pieces passed round among those that have moved, and among
// those that have not. So the answer neither uses the asker's secrets, nor gives away the computer's.
func TestTheAnswerToADrawIsTheSameInATwinGame(t *testing.T) {
	answers := map[bool]int{}
	for seed := range game.Seed(6) {
		setup := deal.Armies(&classic.Setup{Rules: classic.DefaultRules()}, seed).(*classic.Setup)
		played, err := match.New(setup, seed)
		require.NoError(t, err)
		for !played.Status().Over() && played.Played() < 500 {
			require.NoError(t, played.Apply(bot.Easy.Choose(t.Context(), played.Knowledge(played.Status().Turn), game.Seed(played.Played()), bot.Budget{})))
			if played.Played()%50 == 0 && !played.Status().Over() {
				answer := acceptances(t, played)
				require.Equal(t, answer, acceptances(t, twinOf(t, setup, played)), "seed %v, action %d", seed, played.Played())
				answers[answer[0] || answer[1]]++
			}
		}
	}
	assert.Len(t, answers, 2, "both answers must come up")
}

func twinOf(t *testing.T, setup *classic.Setup, played *match.Match) *match.Match {
	t.Helper()
	start, now := played.ViewAt(0, game.Referee).(classic.View).Board, played.View(game.Referee).(classic.View).Board
	previous := map[classic.Piece]game.Square{}
	for at := range classic.Grid().Squares() {
		piece := now.At(at)
		if piece.Empty() || piece.Seen {
			continue
		}
		alike := classic.Piece{Side: piece.Side, Moved: piece.Moved}
		if other, found := previous[alike]; found {
			start.Swap(other, piece.Origin)
		}
		previous[alike] = piece.Origin
	}
	actions, _ := played.Actions()
	twin, err := (&record.Record{Setup: &classic.Setup{Rules: setup.Rules, Start: classic.Start{Board: start.Diagram()}}, Actions: actions}).Replay()
	require.NoError(t, err)
	return twin
}
