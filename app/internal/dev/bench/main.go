// Bench measures the window against a bare Fyne window, in turns on one
// virtual display of 1024 by 768. It needs Linux. Each figure is a median.
package main

import (
	"embed"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"dinotable/app/internal/dev/bench/meter"
	"dinotable/app/internal/dev/xvfb"
)

//go:embed scenes
var scenes embed.FS

type bench struct {
	dir     string
	display *xvfb.Display
}

func main() {
	rounds := flag.Int("rounds", 5, "how often to take each figure")
	games := flag.Bool("games", true, "also play fifty games, which takes some minutes")
	flag.Parse()
	b := bench{dir: must(os.MkdirTemp("", "dinotable-bench"))}
	defer func() { _ = os.RemoveAll(b.dir) }() // it is only a scratch folder
	build := exec.Command("go", "build", "-o", b.dir, "dinotable", "dinotable/app/internal/dev/bench/bare", "dinotable/app/internal/dev/bench/probe")
	build.Stderr = os.Stderr
	check(build.Run())
	b.display = must(xvfb.Start(image.Pt(1024, 768), "-fbdir", b.dir))
	defer b.display.Stop()

	fmt.Printf("%-34s %9s %9s %7s   %s\n", "", "ours", "bare", "ratio", "target")
	row := func(name, target string, rounds int, ours, bare func() float64) float64 {
		var one, other []float64
		for range rounds {
			one, other = append(one, ours()), append(other, bare())
		}
		fmt.Printf("%-34s %9.2f %9.2f %6.2fx   %s\n", name, median(one), median(other), median(one)/median(other), target)
		return median(other)
	}
	check(os.CopyFS(b.dir, scenes))
	battle, glow := filepath.Join(b.dir, "scenes", "battle.toml"), filepath.Join(b.dir, "scenes", "glow.toml")
	bareRate := func() float64 { return b.printed("bare", "animate")[0] }
	row("start-up to the first frame (s)", "at most 1.3x", 3**rounds, b.startUp("dinotable"), b.startUp("bare"))
	row("frames a second, classic battle", "at least 0.9x", *rounds, func() float64 { return b.printed("probe", "battle", battle)[0] }, bareRate)
	row("frames a second, egg's glow", "at least 0.9x", *rounds, func() float64 { return b.printed("probe", "glow", glow)[0] }, bareRate)
	row("idle in a classic game (% of a core)", "at most 1.2x", *rounds, b.atRest(idle, "dinotable", battle), b.atRest(idle, "bare"))
	bare := row("memory in a classic game (MB)", "at most 1.5x", *rounds, b.atRest(meter.Megabytes, "dinotable", battle), b.atRest(meter.Megabytes, "bare"))
	if *games {
		for tens := range slices.Chunk(b.printed("probe", "games"), 10) {
			fmt.Printf("%-34s %9.2f %9.2f %6.2fx   %s\n", "most memory in ten more games (MB)", slices.Max(tens), bare, slices.Max(tens)/bare, "at most 1.5x, and flat")
		}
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

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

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

// lit reports whether anything but black is on a row of the display, clear of the pointer.
func (b bench) lit() bool {
	const row = 1024 * 4
	screen := must(os.Open(filepath.Join(b.dir, "Xvfb_screen0")))
	defer func() { check(screen.Close()) }()
	pixels := make([]byte, row)
	must(screen.ReadAt(pixels, must(screen.Stat()).Size()-200*row))
	return slices.ContainsFunc(slices.Collect(slices.Chunk(pixels, 4)), func(pixel []byte) bool { return pixel[1] > 0x40 })
}

func (b bench) startUp(program string) func() float64 {
	return func() float64 {
		time.Sleep(300 * time.Millisecond)
		if b.lit() {
			log.Panic("the last window is still on the display")
		}
		command, began := b.command(program), time.Now()
		check(command.Start())
		defer kill(command)
		for !b.lit() {
			if time.Sleep(2 * time.Millisecond); time.Since(began) > time.Minute {
				log.Panicf("%s drew nothing", program)
			}
		}
		return time.Since(began).Seconds()
	}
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
