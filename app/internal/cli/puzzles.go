package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/store"
	"dinotable/game"
)

func puzzlesCommand(editions edition.List) *cobra.Command {
	var (
		job      printJob
		count    int
		seedText string
	)
	command := &cobra.Command{
		Use:     "puzzles GAME -o OUT.pdf",
		Short:   "Write a sheet of puzzles, and its key as OUT-key.pdf",
		Example: fmt.Sprintf("  dinotable print puzzles %s --count 6 --seed 4b -o monday.pdf", exampleGame(editions)),
		Args:    oneArg("game"),
		RunE: func(_ *cobra.Command, args []string) error {
			options, err := job.options()
			if err != nil {
				return err
			}
			var seed game.Seed
			if err := parseFlag("--seed:", seedText, &seed); err != nil {
				return err
			}
			offered, err := editionNamed(editions, args[0])
			if err != nil {
				return err
			}
			if !puzzle.Any(offered) {
				return fmt.Errorf("%s has no puzzles", offered.Kind())
			}
			puzzles, key, err := sheet.Puzzles(offered, count, seed, options)
			if err != nil {
				return fmt.Errorf("--count: %w", err)
			}
			return writeSheets(store.File{Path: job.out, Data: puzzles}, store.File{Path: store.KeyPath(job.out), Data: key})
		},
	}
	job.addTo(command)
	command.Flags().IntVar(&count, "count", sheet.UsualPuzzles, "print `N` puzzles, from easy to hard")
	command.Flags().StringVar(&seedText, "seed", "1", "choose them by `HEX`: the same seed gives the same sheet")
	return command
}
