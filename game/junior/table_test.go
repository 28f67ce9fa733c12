package junior_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
)

func TestEachSideIsDealtTheBoxArmyAndThreeEggs(t *testing.T) {
	table, err := junior.Start{}.Lay(junior.BoxArmy(), junior.Adjacent, 7)
	require.NoError(t, err)
	for side, rows := range [][]int8{{0, 1, 2, 3}, {5, 6, 7, 8}} {
		var army junior.Army
		for _, row := range rows {
			for _, piece := range table.Board[row] {
				require.True(t, piece.BelongsTo(game.Seat(side)))
				army[piece.Species-1]++
			}
		}
		assert.Equal(t, junior.Army{1, 4, 4, 3, 1, 1, 2}, army)
		assert.ElementsMatch(t, junior.Eggs{junior.Stolen, junior.Nest, junior.Meteorite}, table.Eggs[side])
	}
	assert.Zero(t, table.Board[4])
}

func TestADealNeverSealsOffTheBackRow(t *testing.T) {
	for seed := range game.Seed(20) {
		table, err := junior.Start{}.Lay(junior.Army{0, 6, 0, 0, 0, 0, 10}, junior.Straight, seed)
		require.NoError(t, err)
		assert.False(t, table.Board.Sealed(junior.Orange, junior.Straight) || table.Board.Sealed(junior.Purple, junior.Straight))
	}
}

func rocks(purple string) string { return playtest.Board(purple + strings.Repeat("\n. . . .", 5)) }

const fourRocks = "pieces=[0,12,0,0,0,0,4]"

func TestRocksThatSealOffTheBackRowAreRefused(t *testing.T) {
	for _, kind := range []game.Kind{game.Quest, game.Triumph} {
		assert.Contains(t, playtest.Fault(t, kind, rocks(`
			p2 p2 p2 pX
			p2 p2 pX p2
			p2 pX p2 p2
			pX p2 p2 p2`), fourRocks), "purple's rocks seal off the back row")
	}
}

func TestAWindingWayIsEnoughUnlessPiecesAreExposedOnlyStraight(t *testing.T) {
	winding := rocks(`
		p2 p2 p2 p2
		pX pX p2 p2
		p2 p2 p2 p2
		p2 p2 pX pX`)
	playtest.Begin(t, game.Quest, winding, fourRocks).Awaits(junior.Purple)
	assert.Contains(t, playtest.Fault(t, game.Quest, winding, fourRocks, "exposed=straight"), "seal off")
}

func TestPiecesMustSumToSixteenAndLeaveAWayThrough(t *testing.T) {
	for pieces, reason := range map[string]string{
		"[1,4,4,3,1,1,3]":  "add up to 17",
		"[-1,6,4,3,1,1,2]": "not from 0 to 16",
		"[3,0,0,0,0,0,13]": "always seal off",
	} {
		assert.Contains(t, playtest.Fault(t, game.Quest, "", "pieces="+pieces), reason)
	}
}

func TestASideHasOneOfEachEggAndAlwaysTheStolenOne(t *testing.T) {
	assert.Contains(t, playtest.Fault(t, game.Quest, `orange_eggs = ["nest", "nest", "stolen"]`), "twice")
	assert.Contains(t, playtest.Fault(t, game.Quest, `purple_eggs = ["nest", "", "meteorite"]`), `no "stolen" egg`)
}
