// Bench measures the window against a bare Fyne window, in turns on a virtual
// display of 1024 by 768, or of 3840 by 2160, and a phone's page against the window. It needs Linux. Each figure is a median.
package main

import (
	"embed"
	"flag"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dinotable/app/internal/dev/bench/meter"
	"dinotable/app/internal/dev/xvfb"
)

//go:embed scenes
var scenes embed.FS

// bench is the programs in a folder, and a display to run them on.
type bench struct {
	dir     string
	display *xvfb.Display
}

func main() {
	rounds := flag.Int("rounds", 5, "how often to take each figure")
	games := flag.Bool("games", true, "also play fifty games, which takes some minutes")
	only := flag.String("only", "", "take only the rows whose names match this `regexp`")
	flag.Parse()
	r := report{only: must(regexp.Compile(*only)), rounds: *rounds}
	dir := must(os.MkdirTemp("", "dinotable-bench"))
	defer func() { _ = os.RemoveAll(dir) }() // it is only a scratch folder
	build := exec.Command("go", "build", "-o", dir, "dinotable", "dinotable/app/internal/dev/bench/bare", "dinotable/app/internal/dev/bench/probe")
	build.Stderr = os.Stderr
	check(build.Run())
	check(os.CopyFS(dir, scenes))

	r.heading()
	onDisplay(dir, image.Pt(3840, 2160), func(b bench) { b.firstPaints(r) })
	onDisplay(dir, image.Pt(1024, 768), func(b bench) {
		r.times(3).row("start-up to the first frame (s)", "at most 1.3x", b.startUp("dinotable"), b.startUp("bare"))
		b.frameRates(r)
		b.rests(r)
		if *games {
			b.manyGames(r)
		}
	})
	measurePhones(dir, r)
}

func onDisplay(dir string, size image.Point, measure func(bench)) {
	display := must(xvfb.Start(size, dir))
	defer display.Stop()
	measure(bench{dir, display})
}

func (b bench) scene(name string) string { return filepath.Join(b.dir, "scenes", name+".toml") }

func (b bench) firstPaints(r report) {
	bare := b.startUp("bare", "-width", "3840", "-height", "2160")
	r.row("first paint at 4K, home (s)", "at most 2x", b.startUp("dinotable"), bare)
	for _, game := range []string{"quest", "triumph", "magajaja", "classic"} {
		r.row("first paint at 4K, "+game+" (s)", "at most 2x", b.startUp("dinotable", b.scene(game)), bare)
	}
}

func (b bench) frameRates(r report) {
	bare := func() float64 { return b.printed("bare", "-animate")[0] }
	for _, film := range []struct {
		name, scene string
		presses     []string
	}{
		{"hatching and the ending", "quest", []string{"egg 2"}},
		{"the swarm", "triumph", []string{"b4", "b5"}},
		{"egg's ride and glow", "magajaja", []string{"space 12", "space 8", "go"}},
		{"classic battle", "classic", []string{"f5", "f6"}},
		{"the Spy", "classic", []string{"e5", "e6"}},
	} {
		args := append([]string{"film", b.scene(film.scene)}, film.presses...)
		r.row("frames a second, "+film.name, "at least 0.9x", func() float64 { return b.printed("probe", args...)[0] }, bare)
	}
}

func (b bench) rests(r report) {
	game := b.scene("classic")
	r.row("idle in a classic game (% of a core)", "at most 1.2x", b.atRest(idle, "dinotable", game), b.atRest(idle, "bare"))
	r.row("memory in a classic game (MB)", "at most 1.5x", b.atRest(meter.Megabytes, "dinotable", game), b.atRest(meter.Megabytes, "bare"))
}

func (b bench) manyGames(r report) {
	const name = "most memory in ten more games (MB)"
	if !r.only.MatchString(name) {
		return
	}
	bare := b.atRest(meter.Megabytes, "bare")()
	for tens := range slices.Chunk(b.printed("probe", "games"), 10) {
		r.line(name, "at most 1.5x, and flat", slices.Max(tens), bare)
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (b bench) command(program string, args ...string) *exec.Cmd {
	return b.display.Command(must(os.MkdirTemp(b.dir, "config")), filepath.Join(b.dir, program), args...)
}

func kill(command *exec.Cmd) {
	check(command.Process.Kill())
	_ = command.Wait() // it reports the kill
}

// printed runs a program to its end, and returns the numbers that it printed.
func (b bench) printed(program string, args ...string) (numbers []float64) {
	for word := range strings.FieldsSeq(string(must(b.command(program, args...).Output()))) {
		numbers = append(numbers, must(strconv.ParseFloat(word, 64)))
	}
	return numbers
}

// atRest measures a program once the pointing hand has come and is still.
func (b bench) atRest(measure func(pid int) float64, program string, args ...string) func() float64 {
	return func() float64 {
		command := b.command(program, args...)
		check(command.Start())
		defer kill(command)
		time.Sleep(9 * time.Second)
		return measure(command.Process.Pid)
	}
}

func idle(pid int) float64 {
	const span = 6 * time.Second
	before := meter.Busy(pid)
	time.Sleep(span)
	return 100 * float64(meter.Busy(pid)-before) / float64(span)
}
