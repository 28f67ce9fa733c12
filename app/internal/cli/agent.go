package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"dinotable/game"
	"dinotable/game/agent"
	"dinotable/game/bot"
)

func agentCommand() *cobra.Command {
	var (
		player      agent.Agent
		level, seed string
	)
	command := &cobra.Command{
		Use:   "agent",
		Short: "Play classic Stratego over the UCC protocol",
		Long: "Play one game of classic Stratego with the UCC 2012 referee on standard input and output.\n\n" +
			"The referee passes no arguments, so give it a script that ends in: exec dinotable agent",
		Example: "  dinotable agent --level hard --think 40ms --cores 1",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			err := parseFlag("--level: the level", level, &player.Level)
			if player.Seed = game.NewSeed(); command.Flags().Changed("seed") {
				err = cmp.Or(err, parseFlag("--seed:", seed, &player.Seed))
			}
			switch {
			case err != nil:
				return err
			case player.Budget.Time <= 0:
				return errors.New("--think: give a time above 0, such as 40ms")
			case player.Budget.Cores < 0:
				return errors.New("--cores: give 1 or more, or 0 for all")
			}
			return player.Play(command.Context(), command.InOrStdin(), command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.StringVar(&level, "level", string(bot.Hard), fmt.Sprintf("one of %v, or a rung from 1 up", bot.Levels()))
	flags.DurationVar(&player.Budget.Time, "think", time.Second, "the most time for one move")
	flags.IntVar(&player.Budget.Cores, "cores", 0, "how many cores to think on (default all)")
	flags.StringVar(&seed, "seed", "", "up to 16 hex digits, which decide the setup (default a new one each game)")
	return command
}
