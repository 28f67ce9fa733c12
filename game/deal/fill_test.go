package deal_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/internal/weakness"
)

// scatter lays out an army blindly, in a way that can begin a game.
func scatter(side game.Seat, army classic.Army, chance *game.Chance) (board classic.Board) {
	home := classic.Home(side)
	for board.BoxedIn(side) {
		board = classic.Board{}
		game.Shuffle(chance, home)
		for i, rank := range army.Pieces() {
			board.Put(home[i], classic.Piece{Side: side, Rank: rank})
		}
	}
	return board
}

// Pieces are taken off a legal army, so a legal way to fill it is known to exist.
func TestFillingKeepsWhatIsPlacedAndFindsALegalClassicArmy(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for _, army := range []classic.Army{
		classic.FullArmy(), classic.BarrageArmy(), classic.DuelArmy(), {classic.Flag: 1, classic.Spy: 1},
		{classic.Flag: 1, classic.Bomb: 38, classic.Miner: 1}, {classic.Flag: 1, classic.Bomb: 37, classic.Miner: 1},
		{classic.Flag: 1, classic.Bomb: 30, classic.Miner: 2},
	} {
		for round := range 30 {
			side, percent := game.Seat(round%2), chance.Below(101)
			begun := scatter(side, army, &chance)
			for _, at := range classic.Home(side) {
				if chance.Below(100) < percent {
					begun.Put(at, classic.Piece{})
				}
			}
			filled := begun
			deal.FillClassic(&filled, side, army, &chance)
			var counted classic.Army
			for at := range classic.Grid().Squares() {
				if !begun.At(at).Empty() {
					require.Equal(t, begun.At(at), filled.At(at))
				}
				if filled.At(at).BelongsTo(side) && slices.Contains(classic.Home(side), at) {
					counted[filled.At(at).Rank]++
				}
			}
			require.Equal(t, army, counted)
			require.False(t, filled.BoxedIn(side), "from\n%s", begun.Diagram())
		}
	}
}

func TestFillingFindsTheOnlyFirstMove(t *testing.T) {
	army, chance := classic.Army{classic.Flag: 1, classic.Bomb: 37, classic.Miner: 1}, game.Seed(1).Chance("test")
	free := playtest.Squares("a1 c1 e1 g1 i1 b2 d2 f2 h2 a3 c3 e3 g3 i3 j3") // only the last two touch
	for range 10 {
		var board classic.Board
		for _, at := range classic.Home(classic.Red) {
			if !slices.Contains(free, at) {
				board.Put(at, classic.Piece{Rank: classic.Bomb})
			}
		}
		deal.FillClassic(&board, classic.Red, army, &chance)
		require.False(t, board.BoxedIn(classic.Red))
	}
}

func TestFillingSealsTheFlagAndLeavesNothingToWarnOf(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for name, placed := range map[string]map[classic.Rank]string{
		"nothing":              {},
		"a Flag in the middle": {classic.Flag: "e2"},
		"a front row":          {classic.Scout: "a4 b4 e4 f4 i4 j4", classic.Marshal: "c3"},
		"half a lane shut":     {classic.Bomb: "a4 e4"},
		"Bombs round a gap":    {classic.Bomb: "c2 e2 d1 d3 j4 h3"},
	} {
		for range 10 {
			var board classic.Board
			for rank, squares := range placed {
				for _, at := range playtest.Squares(squares) {
					board.Put(at, classic.Piece{Rank: rank})
				}
			}
			deal.FillClassic(&board, classic.Red, classic.FullArmy(), &chance)
			require.Empty(t, weakness.Classic(&board, classic.Red, classic.FullArmy()), "%s\n%s", name, board.Diagram())
			for _, at := range classic.Home(classic.Red) {
				for next := range classic.Grid().Neighbours(at) {
					require.True(t, board.At(at).Rank != classic.Flag || board.At(next).Rank == classic.Bomb, "%s\n%s", name, board.Diagram())
				}
			}
		}
	}
}

func TestFillingCoversASmallArmysFlag(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for range 30 {
		var board classic.Board
		board.Put(game.Square{}, classic.Piece{Rank: classic.Flag})
		deal.FillClassic(&board, classic.Red, classic.BarrageArmy(), &chance)
		assert.Empty(t, weakness.Classic(&board, classic.Red, classic.BarrageArmy()))
	}
}

func TestFillingKeepsWhatIsPlacedAndFindsALegalTriumphArmy(t *testing.T) {
	chance := game.Seed(1).Chance("test")
	for _, army := range []junior.Army{junior.BoxArmy(), {8, 8}, {0, 0, 8, 0, 0, 0, 8}, {1, 1, 1, 1, 0, 0, 12}} {
		for round := range 40 {
			var begun junior.Table
			side, percent := game.Seat(round%2), chance.Below(101)
			begun.Deal(side, army, junior.Adjacent, &chance)
			for _, at := range junior.Home(side) {
				if chance.Below(100) < percent {
					begun.Board.Put(at, junior.Piece{})
				}
			}
			filled := begun.Board
			deal.FillTriumph(&filled, side, army, &chance)
			var counted junior.Army
			for _, at := range junior.Home(side) {
				require.True(t, filled.At(at).BelongsTo(side))
				require.True(t, begun.Board.At(at).Empty() || begun.Board.At(at) == filled.At(at))
				counted[filled.At(at).Species-junior.Pterodactyl]++
			}
			require.Equal(t, army, counted)
			require.False(t, filled.Sealed(side, junior.Adjacent))
		}
	}
}

func TestFilledRocksAreOutOfTheWay(t *testing.T) {
	chance, boards := game.Seed(1).Chance("test"), map[junior.Board]bool{}
	for range 50 {
		var board junior.Board
		board.Put(game.Square{Col: 1}, junior.Piece{Species: junior.Rock})
		deal.FillTriumph(&board, junior.Orange, junior.BoxArmy(), &chance)
		assert.Empty(t, weakness.Triumph(&board, junior.Orange))
		boards[board] = true
	}
	assert.Len(t, boards, 50)
}
