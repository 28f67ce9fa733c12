package uitest

import "dinotable/game"

func battleScenes() []Scene {
	return []Scene{
		{"triumph-smash", juniorBattle("3", "X", "1900ms")},
		{"triumph-bonk", juniorBattle("5", "X", "2100ms")},
		{"triumph-swarm", juniorBattle("1", "6", "2300ms")},
		{"triumph-verdict", juniorBattle("5", "2", "3100ms")},
		{"classic-tie", classicBattle("Co", "Co", "1800ms")},
		{"classic-defuse", classicBattle("Mi", "Bo", "1900ms")},
		{"classic-burst", classicBattle("Ge", "Bo", "1900ms")},
		{"classic-spy", classicBattle("Sp", "Ma", "2300ms")},
		{"classic-flag", classicBattle("Sc", "Fl", "2000ms")},
	}
}

func juniorBattle(attacker, defender, wait string) func(*Driver) {
	return staged(game.Triumph, "", "", "b4=o"+attacker+" b5=p"+defender+" a1=o2 c2=o4 d9=p2 c7=p3", "b4, b5, wait "+wait)
}

func classicBattle(attacker, defender, wait string) func(*Driver) {
	return staged(game.Classic, "", "", "e5=r"+attacker+" e6=b"+defender+" a1=rFl b3=rCa j9=bSe i8=bLi", "e5, e6, wait "+wait)
}
