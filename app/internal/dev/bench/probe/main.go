//go:build cgo

// Probe is the real window with a hand inside it. It plays a scene and prints
// the frame rate, or plays fifty games and prints its memory after each.
//
//	probe film FILE SPOT... | games
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/desktop"
	"dinotable/app/internal/dev/bench/meter"
	"dinotable/app/internal/games"
	"dinotable/app/internal/remote"
	"dinotable/game"
	"dinotable/widgets"
)

type probe struct {
	*widgets.Stage
}

func main() {
	flag.Parse()
	window, err := desktop.Open(desktop.About{ID: "org.dinotable.probe", Name: "Dino Table"}, games.All(), flag.Arg(1), remote.Place{})
	if err != nil {
		log.Fatal(err)
	}
	p := probe{window.Stage()}
	run := map[string]func(){
		"film":  func() { p.film(flag.Args()[2:]) },
		"games": p.playGames,
	}[flag.Arg(0)]
	time.AfterFunc(2*time.Second, func() { fyne.Do(run) })
	window.Run()
}

func (p probe) has(name widgets.SpotName) bool {
	_, found := p.Frame().Spot(name)
	return found
}

// press presses those of the spots that are there.
func (p probe) press(names ...widgets.SpotName) {
	for _, name := range names {
		if spot, found := p.Frame().Spot(name); found {
			spot.Press()
			p.Redraw()
		}
	}
}

// film measures all that follows some presses until the table rests. It is the
// first showing, when the pictures are still to be painted.
func (p probe) film(presses []string) {
	for _, name := range presses {
		p.press(widgets.SpotName(name))
	}
	if !p.has("skip") {
		log.Fatalf("pressing %q began no animation", presses)
	}
	const rest = 300 * time.Millisecond
	var frames meter.Frames
	var last []widgets.Sprite
	var changedAt time.Time
	frames.Start(func() bool {
		changed := !slices.Equal(last, p.Frame().Sprites)
		if changed {
			last, changedAt = p.Frame().Sprites, time.Now()
		} else if !p.has("skip") && time.Since(changedAt) > rest {
			fmt.Println(frames.Rate())
			os.Exit(0)
		}
		return changed
	})
}

// playGames does whatever the pointing hand would suggest, for two people.
func (p probe) playGames() {
	const games, pressesAFrame = 50, 3
	played := 0
	new(meter.Frames).Start(func() bool {
		for range pressesAFrame {
			p.press("start whole", "no tips")
			wanted, _ := p.Frame().Wanted()
			switch kind := widgets.SpotName(game.Kinds()[played%len(game.Kinds())]); {
			case played == games:
				os.Exit(0)
			case p.has(kind):
				p.press(kind, "seat 1 person", "seat 2 person", "preset Little ones", "privacy open", "play")
			case p.has("rematch"):
				played++
				fmt.Println(meter.Megabytes(os.Getpid()))
				p.press("home")
			case p.has("show me"):
				p.press("show me")
			default:
				p.press(wanted.Name)
			}
		}
		return true
	})
}
