package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// worksheetJob holds the flags of print worksheet.
type worksheetJob struct {
	printJob
	key, view string
	at        int
	questions []int
	list      bool
}

func worksheetCommand(editions edition.List) *cobra.Command {
	var job worksheetJob
	command := &cobra.Command{
		Use:   "worksheet FILE -o OUT.pdf",
		Short: "Write questions on a position, and their answer key",
		Long: "Write questions on a position of a game file, a Gravon record or a UCC log, and beside them an answer key.\n\n" +
			"Neither sheet holds anything that is hidden from the viewer.",
		Example: "  dinotable print worksheet game.toml -o monday.pdf --at 12 --view public",
		Args:    oneArg("file"),
		RunE: func(command *cobra.Command, args []string) error {
			return job.run(command.OutOrStdout(), editions, args[0], command.Flags().Changed("at"))
		},
	}
	job.addTo(command)
	flags := command.Flags()
	flags.StringVar(&job.key, "key", "", "write the answer key to `PATH` (default OUT-key.pdf)")
	flags.StringVar(&job.view, "view", "", "show what `SEAT|public` knows (default the seat on turn)")
	flags.IntVar(&job.at, "at", 0, "show the position after `N` actions (default all of them)")
	flags.IntSliceVar(&job.questions, "questions", nil, "ask the questions numbered `A,B,C` by --list (default the first that fit)")
	flags.BoolVar(&job.list, "list", false, "list the questions that could be asked, and write no sheet")
	return command
}

func (j worksheetJob) run(stdout io.Writer, editions edition.List, path string, rewind bool) error {
	if j.list {
		j.out = cmp.Or(j.out, "unwritten.pdf")
	}
	options, err := j.options()
	if err != nil {
		return err
	}
	file, err := record.Read(path)
	if err != nil {
		return err
	}
	keyPath := cmp.Or(j.key, store.KeyPath(j.out))
	if err := keepApart(path, j.out, keyPath); err != nil {
		return err
	}
	if samePlace(j.out, keyPath) {
		return errors.New("--key: the answers need a file of their own")
	}
	if rewind {
		if j.at < 0 || j.at > len(file.Actions) {
			return fmt.Errorf("--at: %d is not from 0 to %d, the number of actions in %s", j.at, len(file.Actions), path)
		}
		file.Actions, file.Undone = file.Actions[:j.at], nil
	}
	played, err := file.Replay()
	if err != nil {
		return err
	}
	viewer := game.Referee // which a worksheet takes for the seat on turn
	if j.view != "" {
		if viewer, err = seating.Viewer(j.view, file.Setup, record.Public); err != nil {
			return fmt.Errorf("--view: %w", err)
		}
	}
	offered, err := editions.Of(file.Setup.Kind())
	if err != nil {
		return err
	}
	if j.list {
		return listQuestions(stdout, offered, file, played, viewer, options)
	}
	questions, key, err := sheet.Worksheet(offered, file, played, viewer, options, j.questions...)
	if err != nil {
		return err
	}
	return writeSheets(store.File{Path: j.out, Data: questions}, store.File{Path: keyPath, Data: key})
}

func listQuestions(stdout io.Writer, of sheet.Game, file *record.Record, played *match.Match, viewer game.Seat, options sheet.Options) error {
	asks, _ := sheet.Asks(of, file, played, viewer, options)
	for i, ask := range asks {
		if _, err := fmt.Fprintf(stdout, "%d. %s\n", i+1, ask); err != nil {
			return err
		}
	}
	return nil
}

// samePlace is sameFile for files that may not exist yet. It ignores letter case, as some disks do.
func samePlace(one, other string) bool {
	return sameFile(one, other) || sameFile(filepath.Dir(one), filepath.Dir(other)) && strings.EqualFold(filepath.Base(one), filepath.Base(other))
}
