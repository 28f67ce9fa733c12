package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"dinotable/app/internal/edition"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

func matchCommand(editions edition.List) *cobra.Command {
	var (
		s       series
		players []string
		seed    string
		set     overrides
		asJSON  bool
	)
	command := &cobra.Command{
		Use:     "match GAME",
		Short:   "Play computer levels against each other",
		Long:    fmt.Sprintf("Play computer levels against each other, rotating their seats.\n\nLevels, weakest first: %v; or a rung of the ladder, from 1 up.", bot.Levels()),
		Example: fmt.Sprintf("  dinotable match %s --players easy,random --games 100 --seed 2a --set %s", exampleGame(editions), exampleRule),
		Args:    oneArg("game"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := s.configure(editions, args[0], players, seed, set); err != nil {
				return err
			}
			bar := progressBar(command.ErrOrStderr(), s.games)
			score, err := s.play(command.Context(), func() { _ = bar.Add(1) })
			_ = bar.Finish()
			if err != nil {
				return err
			}
			return write(command.OutOrStdout(), score, asJSON)
		},
	}
	flags := command.Flags()
	flags.StringSliceVar(&players, "players", []string{"easy", "random"}, "the levels, as `A,B[,C,D]`")
	flags.IntVar(&s.games, "games", 100, "how many games to play")
	flags.StringVar(&seed, "seed", "1", "up to 16 hex digits; the same seed plays the same games")
	flags.DurationVar(&s.budget.Time, "think", time.Second, "the most time for one choice")
	flags.IntVar(&s.budget.Nodes, "nodes", 0, "bound a choice by positions in place of time, so that hard repeats its games")
	command.MarkFlagsMutuallyExclusive("think", "nodes")
	flags.StringVar(&s.out, "out", "", "write each game as a game file into `DIR`")
	flags.BoolVar(&asJSON, "json", false, "print one JSON object")
	set.addTo(command)
	return command
}

func (s *series) configure(editions edition.List, name string, players []string, seed string, set overrides) (err error) {
	if s.game, err = editionNamed(editions, name); err != nil {
		return err
	}
	s.levels = make([]bot.Level, len(players))
	for i, player := range players {
		err = cmp.Or(err, parseFlag("--players: the level", player, &s.levels[i]))
	}
	switch err = cmp.Or(err, parseFlag("--seed:", seed, &s.seed)); {
	case err != nil:
		return err
	case s.games < 1:
		return errors.New("--games must be 1 or more")
	case s.budget.Time <= 0:
		return errors.New("--think must be longer than 0")
	case s.budget.Nodes < 0:
		return errors.New("--nodes cannot be below 0")
	case s.budget.Nodes > 0:
		s.budget.Time = 0
	}
	s.budget.Cores = 1 // the games themselves fill the cores

	rules := &record.Record{Setup: record.NewSetup(s.game.Kind())}
	if s.game.Box().MostSeats > 0 {
		s.game.Seat(rules.Setup, len(players), game.Nobody)
	}
	if err := set.apply(rules); err != nil {
		return err
	}
	if _, err := rules.Replay(); err != nil {
		return err
	}
	if seats := len(rules.Setup.SeatNames()); seats != len(players) {
		return fmt.Errorf("--players: this game of %s seats %d, not %d", s.game.Kind(), seats, len(players))
	}
	s.setup = rules.Setup
	return nil
}

// progressBar shows on a terminal only, and clears itself when it is done.
func progressBar(stderr io.Writer, steps int) *progressbar.ProgressBar {
	file, isFile := stderr.(*os.File)
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// score is what match prints.
type score struct {
	Games     int     `json:"games"`
	Wins      []int   `json:"wins"`
	Draws     int     `json:"draws"`
	MeanTurns float64 `json:"mean_turns"`

	levels []bot.Level
	turns  int
}

func (s *score) add(status game.Status, seatOfFirst int) {
	s.Games++
	s.turns += status.Turns
	s.MeanTurns = float64(s.turns) / float64(s.Games)
	if status.Winner == game.Nobody {
		s.Draws++
		return
	}
	s.Wins[(int(status.Winner)-seatOfFirst+len(s.Wins))%len(s.Wins)]++
}

func (s score) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d games, %.1f turns on average\n", s.Games, s.MeanTurns)
	row := func(name string, count int) {
		fmt.Fprintf(&text, "%-16s %6d  %5.1f%%\n", name, count, 100*float64(count)/float64(s.Games))
	}
	for i, wins := range s.Wins {
		row(string(s.levels[i])+" wins", wins)
	}
	row("draws", s.Draws)
	return text.String()
}
