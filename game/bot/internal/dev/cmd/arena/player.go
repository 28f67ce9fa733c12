package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/bot/internal/classicbot"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
	"dinotable/internal/roster"
)

const playerForm = "-level L, or -style S [-warmth W] [-impulse P] [-forgets P] [-whim N], with [-nodes N | -time T] [-weights DIR]; " +
	"or [-listed] COMMAND...; and before any of them [-setups own|held|training]"

// parsePlayer reads a player's own flags. What follows them is an outside program.
func parsePlayer(spec string, army classic.Army, data string) (arena.Player, error) {
	var (
		flags   = flag.NewFlagSet("", flag.ContinueOnError)
		level   bot.Level
		temper  classicbot.Temper
		manner  roster.Style
		weights = mind.Learned
		budget  = bot.Budget{Cores: 1}
		program = arena.Program{Patience: arena.Patience}
		setups  = flags.String("setups", "own", "")
	)
	flags.SetOutput(io.Discard)
	flags.Func("level", "", func(name string) error { return level.UnmarshalText([]byte(name)) })
	flags.Func("style", "", func(name string) error {
		return game.ParseWord(&manner, []byte(name), append(style.Leaning(), roster.Steady)...)
	})
	flags.Func("warmth", "", func(text string) error { _, err := fmt.Sscan(text, &temper.Warmth); return err })
	flags.IntVar(&temper.Impulse, "impulse", 0, "")
	flags.IntVar(&temper.Forgets, "forgets", 0, "")
	flags.IntVar(&temper.Whim, "whim", 8, "")
	flags.Func("weights", "", func(folder string) error {
		read, err := mind.Read(os.DirFS(folder))
		weights = func() *mind.Weights { return read }
		return err
	})
	flags.IntVar(&budget.Nodes, "nodes", 0, "")
	flags.DurationVar(&budget.Time, "time", 0, "")
	flags.BoolVar(&program.Listed, "listed", false, "")
	err := flags.Parse(strings.Fields(spec))
	if program.Command = flags.Args(); err == nil && neural.Bit(level != "")+neural.Bit(manner != "")+neural.Bit(len(program.Command) > 0) != 1 {
		err = errors.New("name one level, style or command")
	}
	if err != nil {
		return nil, fmt.Errorf("the player %q: %w; the form is %s", spec, err, playerForm)
	}
	player := arena.Player(program.Sit)
	if level != "" {
		rung := classicbot.Rungs.Of(roster.Level(level))
		temper, manner = rung.Temper, rung.Style
	}
	switch {
	case level == bot.Random:
		player = arena.Inside(level.Choose, budget)
	case manner != "":
		player = arena.Inside(func(ctx context.Context, known game.Knowledge, seed game.Seed, budget bot.Budget) game.Action {
			view, _ := known.View.(classic.View)
			return temper.Choose(ctx, roster.Decision[classic.View]{View: view, Events: known.Events, Chance: new(seed.Chance("choice")), Budget: roster.Budget(budget)}, style.Of(manner), weights)
		}, budget)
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
