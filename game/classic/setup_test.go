package classic_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

func TestTheArmiesHaveTheirPrintedCounts(t *testing.T) {
	for name, counts := range map[string][]int{
		//          Ma Ge Co Mj Ca Li Se Mi Sc Sp Bo Fl
		"classic":            {1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6, 1},
		"barrage":            {1, 1, 0, 0, 0, 0, 0, 1, 2, 1, 1, 1},
		"duel":               {1, 1, 0, 0, 0, 0, 0, 2, 2, 1, 2, 1},
		"{ sc = 3, Fl = 1 }": {0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 1},
	} {
		dealt := view(playtest.Begin(t, game.Classic, "", "army="+name), game.Referee).Board
		for _, side := range []game.Seat{red, blue} {
			found := make([]int, len(counts))
			for _, at := range classic.Home(side) {
				if piece := dealt.At(at); piece.BelongsTo(side) {
					found[slices.Index(classic.Ranks(), piece.Rank)]++
				}
			}
			assert.Equal(t, counts, found, name)
		}
	}
}

func TestRedStartsUnlessTheRulesOrThePositionSayOtherwise(t *testing.T) {
	playtest.Begin(t, game.Classic, "").Awaits(red)
	playtest.Begin(t, game.Classic, "", "first=blue").Awaits(blue)
	playtest.Begin(t, game.Classic, `turn = "red"`, "first=blue").Awaits(red)
}

func TestASetupWithNoFirstMoveIsRefused(t *testing.T) {
	assert.Contains(t, playtest.Fault(t, game.Classic, playtest.Board(corner(`
		rBo .   .
		rMa rFl bMa`, false)), "army={Ma=1,Bo=1,Fl=1}"), "red has no first move")
}

func TestRulesThatCannotBePlayedAreRefused(t *testing.T) {
	for rule, reason := range map[string]string{
		"army={Ma=1}":       "exactly one Flag",
		"army={Fl=1,Bo=3}":  "a piece that can move",
		"army={Fl=1,Sc=40}": "do not fit",
		"army={Fl=1,Sc=-1}": "not from 0 to 40",
		"two_squares=-1":    "below 0",
		"quiet_limit=-1":    "below 0",
	} {
		assert.Contains(t, playtest.Fault(t, game.Classic, "", rule), reason)
	}
}
