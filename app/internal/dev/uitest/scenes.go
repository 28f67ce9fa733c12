package uitest

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"dinotable/game"
	"dinotable/widgets"
)

// Scene is one screen, and the way to it from a first start.
type Scene struct {
	Name  string
	Reach func(*Driver)
}

// script reads steps parted by commas: a spot to click, "wait 1.5s", "settle",
// "turns 12" to play so many actions, "play all",
// or "until attacker" to step until a spot is there.
func script(steps string) func(*Driver) {
	return func(d *Driver) {
		for step := range strings.SplitSeq(steps, ", ") {
			verb, rest, _ := strings.Cut(step, " ")
			switch {
			case step == "":
			case step == "settle":
				d.Settle()
			case step == "play all":
				d.PlayOn(math.MaxInt, d.Click)
			case verb == "turns":
				d.PlayOn(must(strconv.Atoi(rest)), d.Click)
			case verb == "until":
				for d.Settle(); !d.Has(widgets.SpotName(rest)); d.Settle() {
					d.Click("next")
				}
			case verb == "wait":
				d.Wait(must(time.ParseDuration(rest)))
			default:
				d.Click(widgets.SpotName(step))
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// OpenText opens a game file that is given as text.
func (d *Driver) OpenText(text string) {
	dir := must(os.MkdirTemp("", "dinotable"))
	defer func() { _ = os.RemoveAll(dir) }() // it is only a scratch folder
	path := filepath.Join(dir, "game.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		panic(err)
	}
	d.Open(path)
}

// Staged writes a game file for two people in which only some pieces stand,
// given as "e4=rMa e5=bSp". The header holds any keys that come before [start].
func Staged(kind game.Kind, header, start, pieces string) string {
	grid := game.Grid{Cols: 4, Rows: 9}
	if kind == game.Classic {
		grid = game.Grid{Cols: 10, Rows: 10}
	}
	board := grid.Draw(3, func(at game.Square) string {
		for piece := range strings.FieldsSeq(pieces) {
			if cell, there := strings.CutPrefix(piece, at.String()+"="); there {
				return cell
			}
		}
		return "."
	})
	return "game = \"" + string(kind) + "\"\n" + header + "\n[start]\n" + start + "\nboard = \"\"\"\n" + string(board) + "\"\"\"\n"
}

func staged(kind game.Kind, header, start, pieces, steps string) func(*Driver) {
	return func(d *Driver) {
		d.OpenText(Staged(kind, header, start, pieces))
		script(steps)(d)
	}
}

func juniorBattle(attacker, defender, wait string) func(*Driver) {
	return staged(game.Triumph, "", "", "b4=o"+attacker+" b5=p"+defender+" a1=o2 c2=o4 d9=p2 c7=p3", "b4, b5, wait "+wait)
}

func classicBattle(attacker, defender, wait string) func(*Driver) {
	return staged(game.Classic, "", "", "e5=r"+attacker+" e6=b"+defender+" a1=rFl b3=rCa j9=bSe i8=bLi", "e5, e6, wait "+wait)
}

func eggPick(egg, wait string) func(*Driver) {
	return staged(game.Quest, "", `orange_eggs = ["meteorite", "stolen", "nest"]`, "a1=o3 b2=o2 a9=p1 b9=p2 c9=p2 d9=p2 b6=p6", egg+", wait "+wait)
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

// unsaved puts a file where the saves' folder should be.
func unsaved(steps string) func(*Driver) {
	return func(d *Driver) {
		if err := os.WriteFile(filepath.Join(d.Store.Folder(), "saves"), nil, 0o600); err != nil {
			panic(err)
		}
		script(steps)(d)
	}
}

// Highlights lists the README's film: each scene stops as an animation begins.
func Highlights() []Scene {
	return []Scene{
		{"battle", staged(game.Triumph, "", "", "b4=o1 b5=p6 a1=o2 b1=oX d1=o5 a2=o3 c2=o4 d3=o2 d9=p2 b9=p3 a8=pX c8=p4 c7=p3 d6=p2", "b4, b5")},
		{"glow", glowing("space 8, go")},
	}
}

// Scenes lists every screen, and a moment of each animation.
func Scenes() []Scene {
	const twoPeople = "classic, seat 2 person, "
	const bothReady = "play, it is me, show me, ready, it is me, show me, ready, "
	const byPeek = twoPeople + "privacy peek, " + bothReady
	return []Scene{
		{"home", script("")},
		{"home-continue", script("quest, play, home, magajaja, play, home, classic, play, ready, home, wait 6s, wait 3s")},
		{"new-quest", script("quest, preset Little ones")},
		{"new-magajaja", script("magajaja, add player, add player, seat 3 computer, seat 3 hatchling, seat 4 computer, seat 4 hard")},
		{"new-classic", script(twoPeople)},
		{"settings", script("settings")},
		{"settings-in-a-game", script("quest, play, settings")},
		{"child-lock", script("settings, Child lock On, back, settings")},
		{"saved-games", script("quest, play, turns 30, home, magajaja, play, turns 5, home, triumph, play, ready, turns 9, home, classic, play, ready, turns 9, home, saved games, wait 1s")},
		{"house-rules-quest", script("quest, house rules, pieces own, Rock more, done")},
		{"house-rules-triumph", script("triumph, house rules")},
		{"house-rules-magajaja", script("magajaja, house rules, goal more")},
		{"house-rules-classic", script("classic, house rules")},
		{"house-rules-army", script("classic, house rules, army own")},
		{"house-rules-named", script("classic, house rules, presets, wait 1s")},
		{"setups", script("setups")},
		{"setups-named", script("setups, edit Stratego, load, wait 1s")},
		{"second-window", script("magajaja, seat 2 person, add player, add player, play, settings, second window")},
		{"learn", script("learn, learn classic")},
		{"learn-quest", script("learn")},
		{"lesson", script("learn, learn classic, Spy attacks Marshal")},
		{"lesson-presented", script("learn, learn classic, Spy attacks Marshal, present, until attacker")},
		{"review", script("classic, play, ready, play all, review, slider, view, pen, e5, e8, b2, b2")},
		{"review-presented", script("triumph, play, ready, play all, review, slider, present")},
		{"watch", script("learn, learn magajaja, watch, wait 1s, wait 40s, run, settle, present")},
		{"editor-quest", script("learn, stage, roll 6")},
		{"editor-triumph", script("learn, learn triumph, stage")},
		{"editor-magajaja", script("learn, learn magajaja, stage")},
		{"editor-classic", script("learn, learn classic, stage")},
		{"sheets", script("learn, learn classic, sheets")},
		{"rules-quest", script("quest, rules")},
		{"rules-triumph", script("triumph, rules")},
		{"rules-magajaja", script("magajaja, rules")},
		{"rules-classic", script("classic, rules")},
		{"rules-classic-2", script("classic, preset Duel, rules, next page")},
		{"quest-hide-egg", script("quest, hide eggs, play")},
		{"quest-roll", script("quest, play, wait 6s, wait 3s")},
		{"quest-tumble", script("quest, play, die, wait 250ms")},
		{"quest-turn", script("quest, preset Little ones, play, turns 19")},
		{"quest-hint", script("quest, play, turns 9, hint, wait 1s")},
		{"quest-refusal", script("quest, play, die, settle, b2")},
		{"quest-match", staged(game.Quest, "", "rolls = [4]", "a1=o3 b1=o3 c1=o3 d1=o3 b4=o4 c4=o2", "die, settle, b4, wait 800ms")},
		{"quest-meteorite", eggPick("egg 1", "3s")},
		{"quest-hatch", eggPick("egg 2", "1900ms")},
		{"end", eggPick("egg 2", "4s")},
		{"triumph-setup", script("triumph, play, b3")},
		{"triumph", script("triumph, play, ready, turns 12")},
		{"triumph-hint", script("triumph, seat 2 medium, play, ready, turns 6, hint, wait 1s")},
		{"triumph-peek", script("triumph, seat 2 person, privacy peek, " + bothReady + "turns 9, peek, show me")},
		{"triumph-smash", juniorBattle("3", "X", "1900ms")},
		{"triumph-bonk", juniorBattle("5", "X", "2100ms")},
		{"triumph-swarm", juniorBattle("1", "6", "2300ms")},
		{"triumph-verdict", juniorBattle("5", "2", "3100ms")},
		{"magajaja", script("magajaja, add player, add player, play, turns 9")},
		{"magajaja-hint", script("magajaja, add player, add player, seat 3 computer, seat 3 hatchling, seat 4 computer, seat 4 hard, play, hint, wait 1s")},
		{"magajaja-route", glowing("space 8")},
		{"magajaja-slide", glowing("space 8, go, wait 1500ms")},
		{"magajaja-glow", glowing("space 8, go, wait 4s")},
		{"magajaja-prize", glowing("space 8, go, wait 5900ms")},
		{"magajaja-place", glowing("space 8, go, settle")},
		{"magajaja-draw", glowing("space 8, go, settle, space 2, settle")},
		{"magajaja-hidden", script("magajaja, seat 2 person, preset Expert, privacy peek, play")},
		{"curtain", script(twoPeople + "play")},
		{"curtain-second-press", script(twoPeople + "play, it is me")},
		{"classic-blue-behind-the-curtain", script(twoPeople + bothReady + "turns 1, it is me, show me, settle")},
		{"classic-peek-call", script(byPeek + "peek")},
		{"leaving-a-setup", script("classic, play, shuffle, home")},
		{"leaving-house-rules", script("magajaja, house rules, goal more, back")},
		{"leaving-a-review", script("learn, stage, study, die, back")},
		{"not-saved", unsaved("triumph, play, ready")},
		{"not-saved-sign", unsaved("magajaja, play, ok")},
		{"not-saved-leaving", unsaved("quest, play, ok, home")},
		{"classic-setup", script("classic, play, e3")},
		{"classic", script("classic, play, ready, turns 40")},
		{"classic-hint", script("classic, seat 2 hard, play, ready, turns 12, hint, wait 1s")},
		{"classic-hint-face-down", script(byPeek + "hint, wait 1s")},
		{"classic-hint-peek", script(byPeek + "hint, peek, show me")},
		{"classic-dark", script("settings, Colours Dark, Mark moved and seen pieces On, back, classic, play, ready, turns 40")},
		{"classic-face-down", script(byPeek + "turns 20")},
		{"classic-key-card", script(twoPeople + "privacy key_card, " + bothReady + "peek, show me")},
		{"classic-refusal", script("classic, play, ready, c4, c5")},
		{"classic-stop", script(byPeek + "give up")},
		{"classic-rescue", staged(game.Classic, "[rules]\nrescue = true", "", "a1=rFl e9=rMa b3=rMi b4=bGe j9=bSe",
			"b3, b4, settle, j9, j8, settle, e9, e10, settle, rescue mi")},
		{"classic-tie", classicBattle("Co", "Co", "1800ms")},
		{"classic-defuse", classicBattle("Mi", "Bo", "1900ms")},
		{"classic-burst", classicBattle("Ge", "Bo", "1900ms")},
		{"classic-spy", classicBattle("Sp", "Ma", "2300ms")},
		{"classic-flag", classicBattle("Sc", "Fl", "2000ms")},
	}
}
