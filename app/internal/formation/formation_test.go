package formation

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/record"
)

func allBuiltIn() []Formation { return slices.Concat(BuiltIn(game.Classic), BuiltIn(game.Triumph)) }

func named(name record.Name) Formation {
	all := allBuiltIn()
	return all[slices.IndexFunc(all, func(f Formation) bool { return f.Name == name })]
}

func withArmy(army classic.Army) game.Setup {
	setup := &classic.Setup{Rules: classic.DefaultRules()}
	setup.Rules.Army = army
	return setup
}

func TestEachArmyHasItsBuiltInFormations(t *testing.T) {
	for setup, want := range map[game.Setup]int{
		withArmy(classic.FullArmy()): 6, withArmy(classic.BarrageArmy()): 2, withArmy(classic.DuelArmy()): 2,
		record.NewSetup(game.Triumph): 3, record.NewSetup(game.Quest): 0, record.NewSetup(game.Magajaja): 0,
	} {
		assert.Len(t, slices.DeleteFunc(allBuiltIn(), func(f Formation) bool { return !f.Fits(setup) }), want, "%+v", setup)
	}
	for _, f := range allBuiltIn() {
		assert.Regexp(t, `^.{1,89}$`, f.About)
		assert.Empty(t, f.Path)
	}
}

func TestTheBombShelterIsBuiltOnDiagonalsFromEitherCorner(t *testing.T) {
	for side, corner := range map[game.Seat]game.Square{classic.Red: {}, classic.Blue: {Col: 9, Row: 9}} {
		var board classic.Board
		require.NoError(t, named("Bomb Shelter").PlaceClassic(&board, side, classic.FullArmy()))
		layers := []classic.Rank{classic.Flag, classic.Bomb, classic.Lieutenant, classic.Bomb}
		for at := range classic.Grid().Squares() {
			if layer := at.Distance(corner); layer < len(layers) {
				assert.Equal(t, classic.Piece{Side: side, Rank: layers[layer]}, board.At(at))
			}
		}
	}
}

func TestPurpleGetsPiecesAndEggsTurnedHalfRound(t *testing.T) {
	var table junior.Table
	require.NoError(t, named("Stampede").PlaceTriumph(&table, junior.Orange, junior.BoxArmy()))
	require.NoError(t, named("Stampede").PlaceTriumph(&table, junior.Purple, junior.BoxArmy()))
	assert.Equal(t, junior.Piece{Side: junior.Orange, Species: junior.Tyrannosaurus}, table.Board.At(game.Square{Col: 1, Row: 3}))
	assert.Equal(t, junior.Piece{Side: junior.Purple, Species: junior.Tyrannosaurus}, table.Board.At(game.Square{Col: 2, Row: 5}))
	assert.Equal(t, [2]junior.Eggs{{"nest", "stolen", "meteorite"}, {"meteorite", "stolen", "nest"}}, table.Eggs)
}

func TestAPlacedFormationIsTakenBackTheSame(t *testing.T) {
	for _, f := range allBuiltIn() {
		for side := range game.Seat(2) {
			var board classic.Board
			var table junior.Table
			var taken Formation
			if f.Game == game.Classic {
				require.NoError(t, f.PlaceClassic(&board, side, f.classicArmy()))
				taken = FromClassic(&board, side)
			} else {
				require.NoError(t, f.PlaceTriumph(&table, side, junior.BoxArmy()))
				taken = FromTriumph(&table, side)
			}
			taken.Name, taken.About = f.Name, f.About
			assert.Equal(t, f, taken)
		}
	}
}

func TestASmallArmyClearsWhatStoodOnItsRows(t *testing.T) {
	var used, fresh classic.Board
	require.NoError(t, named("Corner Flag").PlaceClassic(&used, classic.Blue, classic.FullArmy()))
	for _, board := range []*classic.Board{&used, &fresh} {
		require.NoError(t, named("Lone Bomb").PlaceClassic(board, classic.Blue, classic.BarrageArmy()))
	}
	assert.Equal(t, fresh, used)
}

func TestAnotherArmyIsRefusedAndNothingChanges(t *testing.T) {
	var board classic.Board
	var table junior.Table
	require.ErrorContains(t, named("Lone Bomb").PlaceClassic(&board, classic.Red, classic.DuelArmy()), "the army has 2 of the Miner, and this setup has 1")
	require.ErrorContains(t, named("Ambush").PlaceClassic(&board, classic.Red, classic.FullArmy()), "for triumph, not classic")
	require.ErrorContains(t, named("Ambush").PlaceTriumph(&table, junior.Orange, junior.Army{2, 2, 2, 2, 2, 2, 4}), "Pterodactyl")
	assert.Zero(t, board)
	assert.Zero(t, table)
}
