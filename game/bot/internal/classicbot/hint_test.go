package classicbot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

// bears reports whether the board bears out what a reason says of a move.
func bears(view *classic.View, move game.Move, reason bot.Reason) bool {
	mover, target := view.Board.At(move.From), view.Board.At(move.To)
	someEnemy := func(fits func(classic.Piece, game.Square) bool) bool {
		return target.Empty() && slices.ContainsFunc(slices.Collect(classic.Grid().Squares()), func(at game.Square) bool {
			return view.Board.At(at).BelongsTo(view.Seat.Opponent()) && fits(view.Board.At(at), at)
		})
	}
	beats := func(attacker, defender classic.Rank) bool {
		return defender != classic.Unknown && view.Rules.Fight(attacker, defender) == game.AttackerWins
	}
	nears := func(at game.Square) bool { return at.Distance(move.To) < at.Distance(move.From) }
	hidden := target.Rank == classic.Unknown
	return map[bot.Reason]bool{
		bot.ReasonClassicBeats:    !target.Empty() && beats(mover.Rank, target.Rank),
		bot.ReasonClassicTrades:   target.Rank == mover.Rank,
		bot.ReasonClassicOddsGood: hidden && target.Moved,
		bot.ReasonClassicProbes:   hidden,
		bot.ReasonClassicDefuses:  hidden && !target.Moved && mover.Rank == classic.Miner,
		bot.ReasonClassicFlag:     hidden && !target.Moved,
		bot.ReasonClassicDevelops: target.Empty(),
		bot.ReasonClassicWary:     someEnemy(func(e classic.Piece, at game.Square) bool { return at.Distance(move.From) == 1 && !e.Moved && !e.Seen }),
		bot.ReasonClassicEscapes: someEnemy(func(e classic.Piece, at game.Square) bool {
			return at.Distance(move.From) == 1 && (e.Rank == classic.Unknown || e.Rank.Soldier() && e.Rank > mover.Rank)
		}),
		bot.ReasonClassicGuards: someEnemy(func(_ classic.Piece, at game.Square) bool {
			return nears(at) && classic.Depth(view.Seat, at) < classic.Size/2
		}),
		bot.ReasonClassicHunts: someEnemy(func(e classic.Piece, at game.Square) bool { return nears(at) && beats(mover.Rank, e.Rank) }),
	}[reason]
}

func TestEveryHintOfWholeGamesGivesAReasonThatTheBoardBearsOut(t *testing.T) {
	given := map[bot.Reason]bool{}
	for seed, army := range []string{"classic", "classic", "duel", "duel", "barrage", "barrage"} {
		played := playtest.Bots(t, playtest.Setup(t, game.Classic, "", "army="+army), game.Seed(seed), 0)
		for !played.Status().Over() {
			known := played.Knowledge(played.Status().Turn)
			view, advice := known.View.(classic.View), bot.Hint(t.Context(), known, 1, bot.Budget{})
			require.True(t, bears(&view, playtest.Move(string(advice.Action)), advice.Reason), "%v in\n%s", advice, view.Board.Diagram())
			require.NoError(t, played.Apply(advice.Action))
			given[advice.Reason] = true
		}
	}
	assert.GreaterOrEqual(t, len(given), 10)
}
