package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dinotable/app/internal/hindsight"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

type reviewReport struct {
	Moments []reviewedMoment `json:"moments"`
}

type reviewedMoment struct {
	Number  int            `json:"number"`
	Seat    string         `json:"seat"`
	Action  game.Action    `json:"action"`
	Verdict roster.Verdict `json:"verdict"`
	Better  game.Action    `json:"better"`
	Reason  string         `json:"reason"`
}

func (r reviewReport) String() string {
	if len(r.Moments) == 0 {
		return words.English.Say("turning.nothing") + "\n"
	}
	var text strings.Builder
	for _, m := range r.Moments {
		if fmt.Fprintf(&text, "%d. %s, %s: %s. %s", m.Number, m.Seat, m.Action, m.Verdict, m.Reason); m.Verdict == roster.Mistake {
			fmt.Fprintf(&text, " Better: %s.", m.Better)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func reviewCommand() *cobra.Command {
	var (
		nodes  int
		asJSON bool
	)
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "List where a finished game turned",
		Long: "List a few moments of a finished game: mistakes, bad luck and good moves.\n\n" +
			"Each move is judged by what its player knew. The same file and --nodes give the same list.",
		Example: "  dinotable review game.toml --json",
		Args:    oneArg("file"),
		RunE: func(command *cobra.Command, args []string) error {
			if nodes < 1 {
				return fmt.Errorf("--nodes: %d is not 1 or more", nodes)
			}
			file, err := record.Read(args[0])
			if err != nil {
				return err
			}
			played, err := file.Replay()
			if err != nil {
				return err
			}
			if !file.Foreign && file.Study != record.OpenStudy && !played.Status().Over() {
				return file.Fault("the game is not over, and a review would give away what its players know")
			}
			const steps = 100
			bar := progressBar(command.ErrOrStderr(), steps)
			moments, err := hindsight.Find(command.Context(), played, nodes, func(share float64) { _ = bar.Set(int(share * steps)) })
			if _ = bar.Finish(); err != nil {
				return err
			}
			report := reviewReport{Moments: []reviewedMoment{}}
			for _, m := range moments {
				report.Moments = append(report.Moments, reviewedMoment{m.Number, file.Setup.SeatNames()[m.Seat], m.Action, m.Verdict, m.Better, m.Why(words.English)})
			}
			return write(command.OutOrStdout(), report, asJSON)
		},
	}
	command.Flags().IntVar(&nodes, "nodes", hindsight.UsualNodes, "search `N` positions for each close look at a move")
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}
