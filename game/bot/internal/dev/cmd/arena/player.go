package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"dinotable/game/bot"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/classic"
)

const playerForm = "[-level L | -style S] [-nodes N | -time T] [-weights DIR] [-setups own|held|training] [-listed] [COMMAND...]"

// parsePlayer reads a player's own flags. What follows them is an outside program.
func parsePlayer(spec string, army classic.Army, data string) (arena.Player, error) {
	var (
		flags   = flag.NewFlagSet("", flag.ContinueOnError)
		level   bot.Level
		budget  = bot.Budget{Cores: 1}
		program = arena.Program{Patience: 20 * time.Second}
		setups  = flags.String("setups", "own", "")
	)
	flags.SetOutput(io.Discard)
	flags.Func("level", "", func(name string) error { return level.UnmarshalText([]byte(name)) })
	flags.IntVar(&budget.Nodes, "nodes", 0, "")
	flags.DurationVar(&budget.Time, "time", 0, "")
	flags.BoolVar(&program.Listed, "listed", false, "")
	err := flags.Parse(strings.Fields(spec))
	if program.Command = flags.Args(); err == nil && (level == "") == (len(program.Command) == 0) {
		err = errors.New("name a level or a command")
	}
	if err != nil {
		return nil, fmt.Errorf("the player %q: %w; the form is %s", spec, err, playerForm)
	}
	player := arena.Player(program.Sit)
	if level != "" {
		player = arena.Inside(level.Choose, budget)
	}
	return withSetups(player, *setups, army, data)
}

func withSetups(player arena.Player, which string, army classic.Army, data string) (arena.Player, error) {
	file, known := map[classic.Army]string{classic.FullArmy(): corpus.Classic, classic.BarrageArmy(): corpus.Barrage}[army]
	switch {
	case which == "own":
		return player, nil
	case which != "held" && which != "training":
		return nil, fmt.Errorf("the setups %q are not own, held or training", which)
	case !known:
		return nil, errors.New("people's setups exist only for classic and barrage")
	}
	setups, err := corpus.ReadSetups(data, file)
	if which == "held" {
		return arena.WithCamps(player, setups.Held), err
	}
	return arena.WithCamps(player, setups.Training), err
}
