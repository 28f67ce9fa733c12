package core_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// playout is a board on which every rank is known.
type playout struct {
	core.Board
	ranks    [core.IDs]classic.Rank
	outcomes [16][16]game.Outcome
}

func begin(tb testing.TB, rules classic.Rules, seed game.Seed) (game.State, *playout) {
	tb.Helper()
	state, err := (&classic.Setup{Rules: rules}).Begin(seed)
	require.NoError(tb, err)
	view, p := state.View(game.Referee).(classic.View), &playout{Board: core.NewBoard(rules)}
	for at := range classic.Grid().Squares() {
		if piece := view.Board.At(at); !piece.Empty() {
			p.ranks[p.Add(core.SquareOf(at), piece.Side, piece.Rank)] = piece.Rank
		}
	}
	for _, attacker := range classic.Ranks() {
		for _, defender := range classic.Ranks() {
			p.outcomes[attacker][defender] = rules.Fight(attacker, defender)
		}
	}
	return state, p
}

func (p *playout) play(move core.Move, undo *core.Undo) {
	p.Make(move, p.outcomes[p.ranks[p.At(move.From)]%16][p.ranks[p.At(move.To)]%16], undo)
}

func ordered(moves []core.Move) []core.Move {
	return slices.SortedFunc(slices.Values(moves), func(a, b core.Move) int {
		return int(a.From)<<8 + int(a.To) - int(b.From)<<8 - int(b.To)
	})
}

func TestSoakTheCoreAgreesWithTheReferee(t *testing.T) {
	moves := 20_000
	if os.Getenv("DINOTABLE_SOAK") != "" {
		moves = 1_000_000
	}
	barred := 0
	for seed := game.Seed(0); moves > 0; seed++ {
		chance := seed.Chance("test")
		rules := classic.Rules{
			Army:       game.Pick(&chance, []classic.Army{classic.FullArmy(), classic.FullArmy(), classic.DuelArmy()}),
			TwoSquares: game.Pick(&chance, []int{0, 1, 2, 3, 5}), QuietLimit: 400,
			ScoutStrike: seed%3 > 0, AggressorAdvantage: seed%4 == 0, SingleUseBombs: seed%5 == 0,
		}
		state, board := begin(t, rules, seed)
		var list core.List
		var undo core.Undo
		var latest [2]core.Move
		for ; !state.Status().Over(); moves-- {
			side := state.Status().Turn
			view := state.View(side).(classic.View)
			barred += len(view.Barred)
			var legal []core.Move
			for _, move := range view.Moves {
				legal = append(legal, core.MoveOf(move))
			}
			listed := board.Moves(side, core.Land, core.Land, &list)
			if !slices.Equal(ordered(legal), ordered(listed)) {
				require.ElementsMatch(t, legal, listed, "seed %v, turn %d", seed, view.Turns)
			}

			move, back := game.Pick(&chance, listed), core.Move{From: latest[side].To, To: latest[side].From}
			if chance.Below(2) == 0 && slices.Contains(listed, back) { // else the two-squares rule would seldom apply
				move = back
			}
			before := board.Board
			board.play(move, &undo)
			require.NotEqual(t, before.Hash(), board.Hash())
			board.Unmake(&undo)
			if before != board.Board {
				require.Equal(t, before, board.Board, "unmaking %v", move.Places())
			}

			board.play(move, &undo)
			latest[side] = move
			state, _, _ = state.Apply(move.Places().Action())
		}
	}
	assert.Greater(t, barred, 100)
}

// BenchmarkPlayout plays random games without repetition rules, and lists
// every move at each turn. An operation is one move.
func BenchmarkPlayout(b *testing.B) {
	rules := classic.Rules{Army: classic.FullArmy(), ScoutStrike: true}
	b.Run("core", func(b *testing.B) {
		var starts [64]*playout
		for i := range starts {
			_, starts[i] = begin(b, rules, game.Seed(i))
		}
		var (
			list   core.List
			undo   core.Undo
			random rand.PCG
		)
		board, side := *starts[0], classic.Red
		for b.Loop() {
			moves := board.Moves(side, core.Land, core.Land, &list)
			if len(moves) > 0 {
				if move := moves[uint64(uint32(random.Uint64()))*uint64(len(moves))>>32]; board.ranks[board.At(move.To)] != classic.Flag {
					board.play(move, &undo)
					side = side.Opponent()
					continue
				}
			}
			board, side = *starts[random.Uint64()%uint64(len(starts))], classic.Red
		}
	})
	b.Run("referee", func(b *testing.B) {
		start, _ := begin(b, rules, 1)
		state, chance := start, game.Seed(1).Chance("playout")
		for b.Loop() {
			view := state.View(state.Status().Turn).(classic.View)
			if state, _, _ = state.Apply(game.Pick(&chance, view.Moves).Action()); state.Status().Over() {
				state = start
			}
		}
	})
}
