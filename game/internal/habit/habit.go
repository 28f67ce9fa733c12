// Package habit owns the statistics of people's classic setups, from which
// armies are dealt and hidden pieces guessed.
package habit

import (
	"dinotable/game"
	"dinotable/game/classic"
)

// Percent of people's classic setups seal the Flag with Bombs, and as many
// keep the Spy beside the General.
const Percent = 43

// Weight says how often people put a rank of an army on a square, against the
// other squares. It is never 0, and is the same for all squares away from home.
func Weight(army *classic.Army, side game.Seat, rank classic.Rank, at game.Square) int {
	const duel, average = 10, 50
	table, size := &classicHabits, 0
	for _, count := range army {
		size += count
	}
	if size <= duel {
		table = &barrageHabits
	}
	if depth := classic.Depth(side, at); depth < len(table[rank]) {
		return 1 + table[rank][depth][min(at.Col, classic.Size-1-at.Col)]
	}
	return average
}

// habits says where people put each rank: pieces in a thousand, by row from
// the back and by column from the nearer edge.
type habits [classic.Unknown][4][classic.Size / 2]int

// Counted from setups by players of gravon.de, by way of JBLanier/stratego_env (MIT).
var (
	// From 47,108 classic setups.
	classicHabits = habits{
		classic.Marshal:    {{7, 5, 3, 3, 5}, {23, 36, 27, 23, 39}, {53, 65, 124, 142, 87}, {11, 14, 141, 175, 17}},
		classic.General:    {{5, 5, 3, 3, 4}, {20, 27, 24, 23, 39}, {55, 77, 124, 135, 119}, {14, 19, 116, 172, 16}},
		classic.Colonel:    {{10, 14, 11, 11, 14}, {36, 73, 85, 66, 70}, {59, 68, 118, 89, 65}, {15, 17, 89, 74, 16}},
		classic.Major:      {{19, 25, 30, 31, 35}, {38, 53, 72, 74, 69}, {62, 63, 54, 50, 68}, {32, 38, 76, 68, 43}},
		classic.Captain:    {{24, 28, 33, 30, 33}, {38, 47, 49, 45, 48}, {68, 63, 42, 41, 65}, {66, 79, 58, 57, 85}},
		classic.Lieutenant: {{30, 35, 34, 30, 30}, {41, 46, 41, 37, 40}, {56, 53, 40, 41, 53}, {89, 104, 47, 46, 107}},
		classic.Sergeant:   {{77, 57, 57, 47, 49}, {58, 47, 38, 36, 38}, {62, 41, 30, 29, 35}, {82, 76, 35, 34, 73}},
		classic.Miner:      {{104, 92, 89, 91, 89}, {55, 56, 62, 60, 56}, {24, 23, 45, 42, 20}, {8, 7, 38, 32, 6}},
		classic.Scout:      {{48, 41, 30, 29, 39}, {47, 54, 29, 29, 47}, {58, 66, 43, 45, 67}, {81, 76, 48, 48, 74}},
		classic.Spy:        {{9, 10, 10, 12, 15}, {24, 41, 105, 156, 86}, {10, 15, 125, 218, 36}, {2, 1, 45, 79, 2}},
		classic.Bomb:       {{44, 93, 88, 78, 81}, {89, 52, 63, 66, 54}, {41, 41, 34, 26, 29}, {34, 24, 24, 20, 19}},
		classic.Flag:       {{211, 53, 169, 286, 146}, {10, 5, 25, 43, 7}, {6, 1, 5, 8, 1}, {4, 1, 10, 7, 1}},
	}
	// From 3,646 barrage setups.
	barrageHabits = habits{
		classic.Marshal: {{14, 37, 22, 24, 17}, {47, 63, 28, 12, 19}, {48, 59, 24, 21, 22}, {116, 180, 32, 49, 166}},
		classic.General: {{12, 54, 31, 40, 22}, {57, 76, 23, 20, 16}, {75, 44, 25, 21, 23}, {104, 116, 32, 41, 168}},
		classic.Miner:   {{35, 100, 46, 35, 33}, {83, 78, 27, 18, 17}, {49, 43, 28, 21, 24}, {94, 89, 35, 32, 113}},
		classic.Scout:   {{46, 101, 42, 31, 38}, {93, 73, 29, 17, 20}, {57, 50, 20, 20, 24}, {97, 87, 33, 38, 86}},
		classic.Spy:     {{36, 47, 28, 25, 16}, {72, 66, 33, 22, 21}, {62, 53, 30, 31, 28}, {78, 84, 45, 63, 159}},
		classic.Bomb:    {{134, 134, 41, 109, 31}, {152, 27, 21, 27, 20}, {36, 18, 14, 24, 23}, {41, 53, 19, 29, 50}},
		classic.Flag:    {{364, 66, 35, 119, 35}, {96, 17, 20, 29, 17}, {26, 11, 17, 29, 14}, {19, 14, 25, 34, 14}},
	}
)
