package uitest

import "dinotable/game"

func jungleScenes() []Scene {
	return []Scene{
		{"quest-hide-egg", script("quest, hide eggs, play")},
		{"quest-roll", script("quest, play, wait 6s, wait 3s")},
		{"quest-turn", script("quest, preset Little ones, play, turns 19")},
		{"quest-hint", script("quest, play, turns 9, hint, wait 1s")},
		{"quest-refusal", script("quest, play, die, settle, b2")},
		{"quest-tumble", script("quest, play, die, wait 450ms")},
		{"quest-rolled", script("quest, play, die, wait 1500ms")},
		{"film-quest-roll", script("quest, play, die")},
		{"quest-match", looking("b4, wait 1300ms")},
		{"film-quest-match", looking("b4")},
		{"quest-miss", looking("c4, wait 1300ms")},
		{"film-quest-miss", looking("c4")},
		{"quest-eggs", eggPick("")},
		{"quest-meteorite", eggPick("egg 1, wait 2900ms")},
		{"film-quest-meteorite", eggPick("egg 1")},
		{"quest-hatch", eggPick("egg 2, wait 4500ms")},
		{"film-quest-hatch", eggPick("egg 2")},
		{"quest-nest", eggPick("egg 3, wait 3900ms")},
		{"film-quest-nest", eggPick("egg 3")},
		{"triumph-far-row", script("triumph, play, ready, turns 30, egg 1")},
		{"triumph-picked", script("triumph, play, ready, b4")},
		{"triumph-meteorite", struck("wait 5400ms")},
		{"film-triumph-meteorite", struck("")},
		{"triumph-setup", script("triumph, play, b3")},
		{"triumph", script("triumph, play, ready, turns 12")},
		{"triumph-hint", script("triumph, seat 2 medium, play, ready, turns 6, hint, wait 1s")},
		{"triumph-peek", script("triumph, seat 2 person, privacy peek, " + bothReady + "turns 9, peek, show me")},
	}
}

// looking has Purple to look for a Stegosaurus, which is on b4.
func looking(steps string) func(*Driver) {
	const army = "a1=o3 b1=o3 c1=o3 d1=o3 a2=o2 b2=o2 c2=oX d2=o1 a3=o4 b3=o6 c3=o2 d3=o5 a4=o4 b4=o4 c4=o2 a6=p2 b6=p2 d6=p3 a7=p4 b7=p4 d7=p4 a8=p1 b8=p2 c8=p5 d8=p6 a9=p3 b9=p3 c9=p3 d9=p2"
	return staged(game.Quest, faces, "rolls = [4]", army, "die, settle, "+steps)
}

// eggPick has Purple through to the eggs: the meteorite, the stolen egg and the nest.
func eggPick(steps string) func(*Driver) {
	const dug = `actions = ["roll", "b4", "roll", "b3", "roll", "b2", "roll", "c2", "roll", "c1"]` + "\nrules = { match_again = true }"
	const army = "a1=o3 b1=o3 c1=o3 d1=o3 a2=o2 b2=o2 c2=o5 d2=o1 a3=o4 b3=o6 c3=oX d3=o2 a4=oX b4=o4 c4=o2 d4=o4 a6=p2 b6=p2 d6=p3 a7=p4 b7=p4 d7=p4 a8=p1 b8=p2 c8=p5 d8=p6 a9=p3 b9=p3 c9=p3 d9=p2"
	return staged(game.Quest, faces+dug, "rolls = [4, 6, 2, 5, 3]\n"+`orange_eggs = ["meteorite", "stolen", "nest"]`, army, steps)
}

// struck has an Orange Triceratops pick the meteorite.
func struck(steps string) func(*Driver) {
	const army = "b9=o3 a1=o2 b1=oX c2=o4 d3=o2 d9=p2 a8=pX c8=p4 c7=p3 d6=p2"
	return staged(game.Triumph, `seats = [{ avatar = "fox" }, { level = "easy" }]`, `purple_eggs = ["meteorite", "stolen", "nest"]`, army, "b9, egg 1, "+steps)
}
