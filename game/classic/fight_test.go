package classic_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

// A: the attacker wins. D: the defender wins. x: both fall.
const battleTable = `
	   Ma Ge Co Mj Ca Li Se Mi Sc Sp Bo Fl
	Ma x  A  A  A  A  A  A  A  A  A  D  A
	Ge D  x  A  A  A  A  A  A  A  A  D  A
	Co D  D  x  A  A  A  A  A  A  A  D  A
	Mj D  D  D  x  A  A  A  A  A  A  D  A
	Ca D  D  D  D  x  A  A  A  A  A  D  A
	Li D  D  D  D  D  x  A  A  A  A  D  A
	Se D  D  D  D  D  D  x  A  A  A  D  A
	Mi D  D  D  D  D  D  D  x  A  A  A  A
	Sc D  D  D  D  D  D  D  D  x  A  D  A
	Sp A  D  D  D  D  D  D  D  D  x  D  A`

// eachBattle stages every cell of the table, once the house rule has amended it.
func eachBattle(t *testing.T, amend func(cell, defender string) string, rules ...string) {
	t.Helper()
	rows := strings.Split(strings.TrimSpace(battleTable), "\n")
	for _, row := range rows[1:] {
		cells := strings.Fields(row)
		for i, defender := range strings.Fields(rows[0]) {
			attacker := cells[0]
			left := map[string]string{"A": ". r" + attacker, "D": ". b" + defender, "x": ". ."}[amend(cells[i+1], defender)]
			play(t, "r"+attacker+" b"+defender, rules...).Play("a1-b1").Shows(board(left))
		}
	}
}

func TestEveryFightEndsAsTheBattleTableSays(t *testing.T) {
	eachBattle(t, func(cell, _ string) string { return cell })
}

func TestWithAggressorAdvantageTheAttackerWinsTies(t *testing.T) {
	eachBattle(t, func(cell, _ string) string { return strings.ReplaceAll(cell, "x", "A") }, "aggressor_advantage=true")
}

func TestASingleUseBombLeavesWithItsVictim(t *testing.T) {
	eachBattle(t, func(cell, defender string) string {
		if defender == "Bo" && cell == "D" {
			return "x"
		}
		return cell
	}, "single_use_bombs=true")
}

func TestAFightShowsBothRanks(t *testing.T) {
	g := play(t, `rMi bCa`).Play("a1-b1").Tells(game.Nobody, classic.Fought{
		By: red, Move: playtest.Move("a1-b1"), Attacker: classic.Miner, Defender: classic.Captain, Outcome: game.DefenderWins,
	})
	assert.Equal(t, classic.Captain, rankOn(g, red, "b1"))
	assert.Equal(t, classic.Miner, view(g, blue).Lost[red][0].Rank)
}

func TestASilentDefenderKeepsItsRankToItself(t *testing.T) {
	fought := classic.Fought{
		By: red, Move: playtest.Move("a1-b1"), Attacker: classic.Miner, Defender: classic.Captain, Outcome: game.DefenderWins, Silent: true,
	}
	g := play(t, `rMi bCa`, "silent_defense=true").Play("a1-b1").Tells(blue, fought)
	fought.Defender = classic.Unknown
	g.Tells(red, fought).Tells(game.Nobody, fought)
	assert.Equal(t, classic.Unknown, rankOn(g, red, "b1"))

	g = play(t, `rMa bCa`, "silent_defense=true").Play("a1-b1")
	assert.Equal(t, classic.Unknown, view(g, red).Lost[blue][0].Rank)
	assert.Equal(t, classic.Captain, view(g, blue).Lost[blue][0].Rank)
}
