package classic

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/formation"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

var builtInFormations = formation.Library{game.Classic: *Edition.Formations()}.BuiltIn(game.Classic)

func formationNamed(name record.Name) formation.Formation {
	return builtInFormations[slices.IndexFunc(builtInFormations, func(f formation.Formation) bool { return f.Name == name })]
}

func bareBoard(army classic.Army) *arrangement {
	bare := &arrangement{rules: classic.DefaultRules()}
	bare.rules.Army = army
	return bare
}

func placed(t *testing.T, on *arrangement, side game.Seat, named formation.Formation) *arrangement {
	t.Helper()
	require.NoError(t, named.Misfit(on.Setup()))
	return on.With(side, named).(*arrangement)
}

func TestTheBombShelterIsBuiltOnDiagonalsFromEitherCorner(t *testing.T) {
	for side, corner := range map[game.Seat]game.Square{classic.Red: {}, classic.Blue: {Col: 9, Row: 9}} {
		board := placed(t, bareBoard(classic.FullArmy()), side, formationNamed("Bomb Shelter")).board
		layers := []classic.Rank{classic.Flag, classic.Bomb, classic.Lieutenant, classic.Bomb}
		for at := range classic.Grid().Squares() {
			if layer := at.Distance(corner); layer < len(layers) {
				assert.Equal(t, classic.Piece{Side: side, Rank: layers[layer]}, board.At(at))
			}
		}
	}
}

func TestAPlacedFormationIsTakenBackTheSame(t *testing.T) {
	for _, f := range builtInFormations {
		keys, _ := f.Lineup.Typed()
		for side := range game.Seat(2) {
			taken := placed(t, bareBoard(*keys.(*setupKeys).Army), side, f).Formation(side)
			taken.Name, taken.About = f.Name, f.About
			assert.Equal(t, f, taken)
		}
	}
}

func TestASmallArmyClearsWhatStoodOnItsRows(t *testing.T) {
	used, fresh := bareBoard(classic.BarrageArmy()), bareBoard(classic.BarrageArmy())
	used.board = placed(t, bareBoard(classic.FullArmy()), classic.Blue, formationNamed("Corner Flag")).board
	small := formationNamed("Lone Bomb")
	assert.Equal(t, placed(t, fresh, classic.Blue, small).board, placed(t, used, classic.Blue, small).board)
}

func TestAnotherArmyIsRefusedAndNothingChanges(t *testing.T) {
	duel := bareBoard(classic.DuelArmy())
	for fault, named := range map[string]formation.Formation{
		"the army has 2 of the Miner, and this setup has 1": formationNamed("Lone Bomb"),
		"for triumph, not classic":                          {Game: game.Triumph},
	} {
		require.ErrorContains(t, named.Misfit(duel.Setup()), fault)
		assert.Zero(t, duel.With(classic.Red, named).(*arrangement).board)
	}
}
