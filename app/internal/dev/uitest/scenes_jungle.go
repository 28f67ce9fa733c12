package uitest

import "dinotable/game"

func jungleScenes() []Scene {
	return []Scene{
		{"quest-hide-egg", script("quest, hide eggs, play")},
		{"quest-roll", script("quest, play, wait 6s, wait 3s")},
		{"quest-tumble", script("quest, play, die, wait 250ms")},
		{"quest-turn", script("quest, preset Little ones, play, turns 19")},
		{"quest-hint", script("quest, play, turns 9, hint, wait 1s")},
		{"quest-refusal", script("quest, play, die, settle, b2")},
		{"quest-match", staged(game.Quest, "", "rolls = [4]", "a1=o3 b1=o3 c1=o3 d1=o3 b4=o4 c4=o2", "die, settle, b4, wait 800ms")},
		{"quest-meteorite", eggPick("egg 1", "3s")},
		{"quest-hatch", eggPick("egg 2", "1900ms")},
		{"triumph-setup", script("triumph, play, b3")},
		{"triumph", script("triumph, play, ready, turns 12")},
		{"triumph-hint", script("triumph, seat 2 medium, play, ready, turns 6, hint, wait 1s")},
		{"triumph-peek", script("triumph, seat 2 person, privacy peek, " + bothReady + "turns 9, peek, show me")},
	}
}

func eggPick(egg, wait string) func(*Driver) {
	return staged(game.Quest, "", `orange_eggs = ["meteorite", "stolen", "nest"]`, "a1=o3 b2=o2 a9=p1 b9=p2 c9=p2 d9=p2 b6=p6", egg+", wait "+wait)
}
