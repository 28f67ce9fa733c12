package deal_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/internal/stage"
	"dinotable/game/junior"
	"dinotable/game/record"
)

func TestDealtArmiesAreWholeLegalAndVaried(t *testing.T) {
	const deals = 40
	for kind, armies := range map[game.Kind][]string{
		game.Classic: {"army=classic", "army=barrage", "army=duel", "army={Fl=1,Sp=1}", "army={Fl=1,Bo=30,Mi=2}"},
		game.Triumph: {"pieces=[1,4,4,3,1,1,2]", "pieces=[8,8,0,0,0,0,0]", "pieces=[0,0,8,0,0,0,8]"},
	} {
		for _, army := range armies {
			setup, boards := stage.Setup(t, kind, "", army), map[string]bool{}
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
		state, err := deal.Armies(stage.Setup(t, kind, fmt.Sprintf("turn = %q", second)), 1).Begin(0)
		require.NoError(t, err)
		assert.Equal(t, game.Seat(1), state.Status().Turn)
	}
}

func TestAClassicFlagMostlyStandsAtTheBackAndNeverInALane(t *testing.T) {
	chance, atTheBack := game.Seed(1).Chance("test"), 0
	for range 100 {
		var board classic.Board
		deal.Classic(&board, classic.Blue, classic.FullArmy(), &chance)
		for _, at := range classic.Home(classic.Blue) {
			if board.At(at).Rank == classic.Flag {
				require.NotContains(t, stage.Squares("a7 b7 e7 f7 i7 j7"), at)
				atTheBack += int(at.Row) / 9
			}
		}
	}
	assert.Greater(t, atTheBack, 70)
}

func TestNoRockBlocksATriumphFrontRow(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for range 50 {
		var table junior.Table
		deal.Triumph(&table, junior.Orange, junior.BoxArmy(), &chance)
		require.NotContains(t, table.Board[junior.FrontRow(junior.Orange)], junior.Piece{Species: junior.Rock})
	}
}
