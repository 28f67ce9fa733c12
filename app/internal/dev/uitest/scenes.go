package uitest

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

// Scene is one screen, and the way to it from a first start.
type Scene struct {
	Name  string
	Reach func(*Driver)
}

// Film reports whether the scene stops as an animation begins, so that the gallery shows it as a strip.
func (s Scene) Film() bool { return strings.HasPrefix(s.Name, "film-") }

// script reads steps parted by commas: a spot to click, "wait 1.5s", "settle", "newcomer",
// "turns 12" to play so many actions, "play all", "join 1" for a phone to take a seat,
// "maybe moves" for a spot that only some windows have, "type Zoë" to answer the next question for text, or "until attacker" to step until a spot is there.
func script(steps string) func(*Driver) {
	return func(d *Driver) {
		for step := range strings.SplitSeq(steps, ", ") {
			verb, rest, _ := strings.Cut(step, " ")
			switch {
			case step == "":
			case step == "newcomer":
				d.Newcomer = true
			case step == "settle":
				d.Settle()
			case step == "play all":
				d.PlayOn(math.MaxInt, d.Click)
			case verb == "turns":
				d.PlayOn(must(strconv.Atoi(rest)), d.Click)
			case verb == "join":
				d.Join(game.Seat(must(strconv.Atoi(rest)) - 1))
			case verb == "until":
				for d.Settle(); !d.Has(widgets.SpotName(rest)); d.Settle() {
					d.Click("next")
				}
			case verb == "maybe" && d.Has(widgets.SpotName(rest)):
				d.Click(widgets.SpotName(rest))
			case verb == "maybe":
			case verb == "type":
				d.Desktop.Typed = append(d.Desktop.Typed, rest)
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
	grid := cmp.Or(map[game.Kind]game.Grid{
		game.Classic: {Cols: 10, Rows: 10}, game.Electronic: {Cols: 8, Rows: 10}, game.Four: {Cols: 13, Rows: 13}, game.Legends: {Cols: 8, Rows: 8},
	}[kind], game.Grid{Cols: 4, Rows: 9})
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

// FinishQuest plays the last pick of a game between the fox and a level, which either of them wins.
func (d *Driver) FinishQuest(level bot.Level, won bool) {
	eggs, pieces := `orange_eggs = ["meteorite", "stolen", "nest"]`, "a1=o3 a9=p1 b9=p2 c9=p2 d9=p2"
	if !won {
		eggs, pieces = `turn = "orange"`+"\n"+`purple_eggs = ["", "stolen", ""]`, "a9=p3 a1=o1 b1=o2 c1=o2 d1=o2"
	}
	d.OpenText(Staged(game.Quest, `seats = [{ level = "`+string(level)+`", avatar = "panda" }, { avatar = "fox" }]`, eggs, pieces))
	if won {
		d.Click("egg 2")
	}
	d.Settle()
}

func staged(kind game.Kind, header, start, pieces, steps string) func(*Driver) {
	return func(d *Driver) {
		d.OpenText(Staged(kind, header, start, pieces))
		script(steps)(d)
	}
}

// Highlights lists the README's film: each scene stops as an animation begins.
func Highlights() []Scene {
	return []Scene{
		{"match", looking("b4")},
		{"battle", juniorBattle("1", "6")("")},
		{"glow", glowing("space 8, go")},
		{"hatch", eggPick("egg 2")},
	}
}

// Steps that many scenes begin with.
const (
	twoPeople = "classic, seat 2 person, "
	bothReady = "play, it is me, show me, ready, it is me, show me, ready, "
	byPeek    = twoPeople + "privacy peek, " + bothReady
)

// Scenes lists every screen, and a moment of each animation.
func Scenes() []Scene {
	return slices.Concat(menuScenes(), familyScenes(), settingsScenes(), jungleScenes(), headStartScenes(), islandScenes(), fieldScenes(), offshootScenes(), seriousScenes(), battleScenes(), playScenes(), trayScenes(), phoneScenes(), teachingScenes())
}
