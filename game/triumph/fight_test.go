package triumph_test

import (
	"strings"
	"testing"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// Attackers down the side. A: the attacker wins. D: the defender wins. x: both go.
const battleTable = `
	  1 2 3 4 5 6 X
	1 x D D D D A D
	2 A x D D D D D
	3 A A x D D D A
	4 A A A x D D D
	5 A A A A x D D
	6 A A A A A x D`

func eachBattle(t *testing.T, table string, rules ...string) {
	t.Helper()
	rows := strings.Split(strings.TrimSpace(table), "\n")
	for _, row := range rows[1:] {
		cells := strings.Fields(row)
		for i, defender := range strings.Fields(rows[0]) {
			left := map[string]string{"A": "o" + cells[0], "D": "p" + defender, "x": "."}[cells[i+1]]
			play(t, "o"+cells[0]+" p"+defender+" . .", rules...).Play("a9-b9").Shows(board(". " + left + " . ."))
		}
	}
}

func TestEveryFightEndsAsTheBattleTableSays(t *testing.T) { eachBattle(t, battleTable) }

func TestAPterodactylThatAlwaysWinsAlsoBeatsAnAttackingTRex(t *testing.T) {
	eachBattle(t, strings.Replace(battleTable, "6 A A", "6 D A", 1), "pterodactyl=always")
}

func TestAnAttackShowsBothPieces(t *testing.T) {
	play(t, `o2 p5 . o3`).Play("a9-b9").Tells(game.Nobody, triumph.Fought{
		By: orange, Move: playtest.Move("a9-b9"), Attacker: junior.Parasaurolophus, Defender: junior.Brontosaurus, Outcome: game.DefenderWins,
	})
}
