// Command train makes the weights of classic's computer players. See docs/opponents.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"runtime/pprof"
	"strings"

	"dinotable/game"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/bot/internal/dev/train"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run() error {
	plan := train.Plan{Log: os.Stdout}
	data := flag.String("data", "../shared/data", "the folder that holds setups and gravon")
	flag.StringVar(&plan.Folder, "folder", "bin/weights", "where the weights go, and from where training resumes")
	flag.TextVar(&plan.Seed, "seed", game.Seed(0x7e57), "decides every game and every batch")
	flag.IntVar(&plan.Rounds.Habits, "habits", 150, "rounds of learning from setups")
	flag.IntVar(&plan.Rounds.Imitation, "imitation", 20, "rounds of learning the moves of the copied games, or with none, of readying the critic")
	flag.IntVar(&plan.Rounds.Play, "play", 3330, "rounds of learning from its own games")
	flag.IntVar(&plan.Games, "games", 64, "games in a round")
	flag.Func("copy", "journals of the arena, as a pattern, whose moves are imitated by new weights; with none, the embedded ones are trained further", journals(&plan.Copied))
	flag.Func("watch", "journals in which hidden pieces are guessed", journals(&plan.Watched))
	flag.Func("guest", "an outside program that joins the league, as the arena runs it with -listed", func(command string) error {
		program := arena.Program{Command: strings.Fields(command), Listed: true, Patience: arena.Patience}
		if plan.Guests = append(plan.Guests, program.Sit); len(program.Command) == 0 {
			return errors.New("name a command")
		}
		return nil
	})
	profile := flag.String("profile", "", "a file for a profile of the processor's time")
	flag.Parse()

	var errs [3]error
	plan.People.Classic, errs[0] = corpus.ReadSetups(*data, corpus.Classic)
	plan.People.Barrage, errs[1] = corpus.ReadSetups(*data, corpus.Barrage)
	plan.People.Masters, errs[2] = corpus.ReadSetups(*data, corpus.Ataraxos)
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	if plan.Games < 1 {
		return errors.New("a round needs at least one game")
	}
	if *profile != "" {
		file, err := os.Create(*profile)
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	debug.SetGCPercent(400) // a round's cases are all garbage after it
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return train.Run(ctx, plan)
}

func journals(into *[]train.Recorded) func(string) error {
	return func(pattern string) error {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			return cmp.Or(err, errors.New("no file has such a name"))
		}
		games, err := train.ReadGames(paths)
		*into = append(*into, games...)
		return err
	}
}
