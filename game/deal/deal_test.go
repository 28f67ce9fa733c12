package deal_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/game/record"
	"dinotable/internal/weakness"
)

func TestDealtArmiesAreWholeLegalAndVaried(t *testing.T) {
	const deals = 40
	for kind, armies := range map[game.Kind][]string{
		game.Classic: {"army=classic", "army=barrage", "army=duel", "army={Fl=1,Sp=1}", "army={Fl=1,Bo=30,Mi=2}"},
		game.Triumph: {"pieces=[1,4,4,3,1,1,2]", "pieces=[8,8,0,0,0,0,0]", "pieces=[0,0,8,0,0,0,8]"},
	} {
		for _, army := range armies {
			setup, boards := playtest.Setup(t, kind, "", army), map[string]bool{}
			plain, err := setup.Begin(0)
			require.NoError(t, err)
			for seed := range game.Seed(deals) {
				state, err := deal.Armies(setup, seed).Begin(0)
				require.NoError(t, err, army)
				require.NotEmpty(t, state.View(state.Status().Turn).Legal(), army)
				require.Equal(t, cells(plain), cells(state), army)
				boards[board(state)] = true
			}
			assert.Len(t, boards, deals, army)
		}
	}
}

func board(state game.State) string {
	_, diagram, _ := strings.Cut(record.MarshalPosition(state.Position()), "board")
	return diagram
}

func cells(state game.State) []string { return slices.Sorted(strings.FieldsSeq(board(state))) }

func TestTheSameSeedDealsTheSameArmies(t *testing.T) {
	for _, kind := range game.Kinds() {
		first := deal.Armies(record.NewSetup(kind), 7)
		assert.Equal(t, first, deal.Armies(record.NewSetup(kind), 7))
	}
}

func TestDealingKeepsWhoStarts(t *testing.T) {
	for kind, second := range map[game.Kind]string{game.Classic: "blue", game.Triumph: "purple"} {
		state, err := deal.Armies(playtest.Setup(t, kind, fmt.Sprintf("turn = %q", second)), 1).Begin(0)
		require.NoError(t, err)
		assert.Equal(t, game.Seat(1), state.Status().Turn)
	}
}

func TestADealtArmyHasNothingToWarnOfAndNoHabitThatAlwaysHolds(t *testing.T) {
	const deals = 200
	for _, army := range []classic.Army{classic.FullArmy(), classic.BarrageArmy(), classic.DuelArmy()} {
		chance, flags, sealed := game.Seed(1).Chance("test"), map[game.Square]int{}, 0
		for range deals {
			var board classic.Board
			deal.Classic(&board, classic.Blue, army, &chance)
			require.Empty(t, weakness.Classic(&board, classic.Blue, army), "%s", board.Diagram())
			home := classic.Home(classic.Blue)
			flag := home[slices.IndexFunc(home, func(at game.Square) bool { return board.At(at).Rank == classic.Flag })]
			if flags[flag]++; !slices.ContainsFunc(slices.Collect(classic.Grid().Neighbours(flag)), func(at game.Square) bool { return board.At(at).Rank != classic.Bomb }) {
				sealed++
			}
		}
		t.Logf("%d pieces: the Flag on %d squares, on the commonest %d times, sealed %d times", len(army.Pieces()), len(flags), slices.Max(slices.Collect(maps.Values(flags))), sealed)
		assert.GreaterOrEqual(t, len(flags), 8)
		assert.Less(t, slices.Max(slices.Collect(maps.Values(flags))), deals*2/5)
		assert.Less(t, sealed, deals*19/20)
	}
}

func TestASmallArmysFlagIsNeverInALane(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for range 100 {
		var board classic.Board
		deal.Classic(&board, classic.Blue, classic.Army{classic.Flag: 1, classic.Scout: 2}, &chance)
		for _, at := range playtest.Squares("a7 b7 e7 f7 i7 j7") {
			require.NotEqual(t, classic.Flag, board.At(at).Rank)
		}
	}
}

func TestNoRockBlocksATriumphFrontRow(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for range 50 {
		var table junior.Table
		deal.Triumph(&table, junior.Orange, junior.BoxArmy(), &chance)
		require.NotContains(t, table.Board[junior.FrontRow(junior.Orange)], junior.Piece{Species: junior.Rock})
	}
}
