package uitest

func islandScenes() []Scene {
	return []Scene{
		{"film-magajaja-prize", glowing("space 8, go")},
		{"magajaja", script("magajaja, add player, add player, play, turns 9")},
		{"magajaja-hint", script("magajaja, add player, add player, seat 3 computer, seat 3 hatchling, seat 4 computer, seat 4 hard, play, hint, wait 1s")},
		{"magajaja-route", glowing("space 8")},
		{"magajaja-slide", glowing("space 8, go, wait 1500ms")},
		{"magajaja-glow", glowing("space 8, go, wait 4s")},
		{"magajaja-prize", glowing("space 8, go, wait 5900ms")},
		{"magajaja-place", glowing("space 8, go, settle")},
		{"magajaja-draw", glowing("space 8, go, settle, space 2, settle")},
		{"magajaja-hidden", script("magajaja, seat 2 person, preset Expert, privacy peek, play")},
	}
}

func glowing(steps string) func(*Driver) {
	return func(d *Driver) {
		d.OpenText(`game = "magajaja"
[start]
tokens = { forest = 8, sea = 11, oasis = 20, mountains = 15 }
eggs = { yellow = 12, red = 4, green = 24, blue = 22 }
hands = [["eoraptor", "mosasaurus", "mosasaurus", "pterodactyl", "velociraptor"], ["eoraptor", "velociraptor"]]
scores = [2, 3]
tasks = { forest = ["yellow blue", "red green"] }`)
		script("space 12, " + steps)(d)
	}
}
