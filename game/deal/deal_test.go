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
	"dinotable/game/internal/playtest"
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

func TestAFullArmyHasASealedFlagOpenLanesAndOfficersWhoCanGetOut(t *testing.T) {
	chance, flags := game.Seed(1).Chance("test"), map[game.Square]bool{}
	lanes := playtest.Squares("a7 b7 e7 f7 i7 j7")
	for range 100 {
		var board classic.Board
		deal.Classic(&board, classic.Blue, classic.FullArmy(), &chance)
		free := linked(&board, lanes)
		for _, at := range classic.Home(classic.Blue) {
			switch rank := board.At(at).Rank; {
			case rank == classic.Flag:
				flags[at] = true
				require.Zero(t, classic.Depth(classic.Blue, at))
				for next := range classic.Grid().Neighbours(at) {
					require.Equal(t, classic.Bomb, board.At(next).Rank)
				}
			case rank == classic.Bomb:
				require.NotContains(t, lanes, at)
			case rank >= classic.Major:
				require.Contains(t, free, at, "%s", board.Diagram())
			}
		}
	}
	assert.Len(t, flags, classic.Size, "the Flag may be anywhere on its row")
}

// linked adds the squares that soldiers join to some others.
func linked(board *classic.Board, squares []game.Square) []game.Square {
	squares = slices.Clone(squares)
	for i := 0; i < len(squares); i++ {
		for next := range classic.Grid().Neighbours(squares[i]) {
			if board.At(next).Rank.Soldier() && !slices.Contains(squares, next) {
				squares = append(squares, next)
			}
		}
	}
	return squares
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
