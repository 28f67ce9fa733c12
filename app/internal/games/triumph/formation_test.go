package triumph

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/formation"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/record"
	"dinotable/game/triumph"
)

var builtInFormations = formation.Library{game.Triumph: *Edition.Formations()}.BuiltIn(game.Triumph)

func formationNamed(name record.Name) formation.Formation {
	return builtInFormations[slices.IndexFunc(builtInFormations, func(f formation.Formation) bool { return f.Name == name })]
}

func bareTable() *arrangement { return &arrangement{rules: triumph.DefaultRules()} }

func placed(t *testing.T, on *arrangement, side game.Seat, named formation.Formation) *arrangement {
	t.Helper()
	require.NoError(t, named.Misfit(on.Setup()))
	return on.With(side, named).(*arrangement)
}

func TestPurpleGetsPiecesAndEggsTurnedHalfRound(t *testing.T) {
	stampede := formationNamed("Stampede")
	table := placed(t, placed(t, bareTable(), junior.Orange, stampede), junior.Purple, stampede).Table
	assert.Equal(t, junior.Piece{Side: junior.Orange, Species: junior.Tyrannosaurus}, table.Board.At(game.Square{Col: 1, Row: 3}))
	assert.Equal(t, junior.Piece{Side: junior.Purple, Species: junior.Tyrannosaurus}, table.Board.At(game.Square{Col: 2, Row: 5}))
	assert.Equal(t, [2]junior.Eggs{{"nest", "stolen", "meteorite"}, {"meteorite", "stolen", "nest"}}, table.Eggs)
}

func TestAPlacedFormationIsTakenBackTheSame(t *testing.T) {
	for _, f := range builtInFormations {
		for side := range game.Seat(2) {
			taken := placed(t, bareTable(), side, f).Formation(side)
			taken.Name, taken.About = f.Name, f.About
			assert.Equal(t, f, taken)
		}
	}
}

func TestAnotherArmyIsRefusedAndNothingChanges(t *testing.T) {
	other, ambush := bareTable(), formationNamed("Ambush")
	other.rules.Pieces = junior.Army{2, 2, 2, 2, 2, 2, 4}
	require.ErrorContains(t, ambush.Misfit(other.Setup()), "Pterodactyl")
	assert.Zero(t, other.With(junior.Orange, ambush).(*arrangement).Table)
}
