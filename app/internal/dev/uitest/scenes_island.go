package uitest

import (
	"fmt"
	"strings"
)

func islandScenes() []Scene {
	const toTheToken = "space 8, go, "
	return []Scene{
		{"magajaja", script("magajaja, add player, add player, play, turns 9")},
		{"magajaja-two", script("magajaja, play, turns 6")},
		{"magajaja-three", script("magajaja, add player, play, turns 12")},
		{"magajaja-hint", script("magajaja, add player, add player, seat 3 computer, seat 3 hatchling, seat 4 computer, seat 4 hard, play, hint, wait 1s")},
		{"magajaja-picked", glowing("")},
		{"magajaja-route", glowing("space 8")},
		{"magajaja-run", glowing(toTheToken + "wait 800ms")},
		{"magajaja-swim", glowing(toTheToken + "wait 2100ms")},
		{"magajaja-glow", glowing(toTheToken + "wait 5800ms")},
		{"magajaja-match", glowing(toTheToken + "wait 7s")},
		{"magajaja-prize", glowing(toTheToken + "wait 7900ms")},
		{"magajaja-miss", missing("space 3, go, wait 4900ms")},
		{"magajaja-on-token", missing("space 3, go, settle")},
		{"magajaja-place", glowing(toTheToken + "settle")},
		{"magajaja-draw", glowing(toTheToken + "settle, space 2, settle")},
		{"magajaja-hidden", script("magajaja, seat 2 person, preset Expert, privacy peek, play")},
		{"magajaja-dark", script("settings, Colours Dark, back, magajaja, house rules, goal more, goal more, goal more, goal more, goal more, done, play, turns 9")},
		{"magajaja-peek", script("magajaja, seat 2 person, add player, add player, preset Expert, privacy peek, play, peek, show me")},
		{"magajaja-fly", glowing(toTheToken + "settle, space 24, wait 700ms")},
		{"magajaja-own-map", ownIsland(10, 8)},
		{"magajaja-small-map", ownIsland(6, 5)},
		{"film-magajaja-prize", glowing("space 8, go")},
		{"film-magajaja-miss", missing("space 3, go")},
		{"film-magajaja-flight", glowing(toTheToken + "settle, space 24")},
		{"film-magajaja-draw", glowing(toTheToken + "settle, space 2, settle, draw 2")},
	}
}

// IslandGame has a yellow egg on space 12, three cards from the forest's token on 8, which
// wants it. The red egg on 4 is one card from the sea's token on 3, which does not.
const IslandGame = `game = "magajaja"
[start]
tokens = { forest = 8, sea = 3, oasis = 20, mountains = 11 }
eggs = { yellow = 12, red = 4, green = 25, blue = 22 }
hands = [["eoraptor", "mosasaurus", "mosasaurus", "pterodactyl", "velociraptor"], ["eoraptor", "velociraptor"]]
scores = [2, 3]
tasks = { forest = ["yellow blue", "red green"], sea = ["green blue"] }`

func glowing(steps string) func(*Driver) { return onIsland(IslandGame, "space 12, "+steps) }
func missing(steps string) func(*Driver) { return onIsland(IslandGame, "space 4, "+steps) }

func onIsland(file, steps string) func(*Driver) {
	return func(d *Driver) {
		d.OpenText(file)
		script(steps)(d)
	}
}

func ownIsland(cols, rows int) func(*Driver) { return onIsland(GridIsland(cols, rows), "") }

// GridIsland is a game on a family's own map, whose spaces are crowded into a corner of the canvas.
func GridIsland(cols, rows int) string {
	const pitch = 120
	icons := []string{"", `, icon = "sea"`, `, icon = "forest"`, "", `, icon = "oasis"`, `, icon = "mountains"`, ""}
	var spaces strings.Builder
	var paths [3]string
	for id := range cols * rows {
		fmt.Fprintf(&spaces, "{ id = %d, x = %d, y = %d%s },\n", id, id%cols*pitch, id/cols*pitch, icons[id%len(icons)])
		if id%cols > 0 {
			paths[id%3] += fmt.Sprintf("[%d, %d], ", id-1, id)
		}
		if id >= cols {
			paths[(id+id/cols)%3] += fmt.Sprintf("[%d, %d], ", id-cols, id)
		}
	}
	return fmt.Sprintf("game = \"magajaja\"\nseed = \"1\"\n[map]\nspaces = [%s]\npaths = { road = [%s], canyon = [%s], water = [%s] }",
		spaces.String(), paths[0], paths[1], paths[2])
}
