package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dinotable/game/record"
)

func rulesCommand() *cobra.Command {
	var file string
	command := &cobra.Command{
		Use:     "rules GAME",
		Short:   "Print a game's house rules as TOML",
		Long:    "Print the house rules in force for quest, triumph, magajaja or classic, as TOML that can be saved and edited.",
		Example: "  dinotable rules quest > ours.toml\n  dinotable rules quest --file ours.toml",
		Args:    oneArg("game"),
		RunE: func(command *cobra.Command, args []string) error {
			kind, err := parseKind(args[0])
			if err != nil {
				return err
			}
			rules := &record.Record{Setup: record.NewSetup(kind)}
			if file != "" {
				if rules, err = record.Read(file); err != nil {
					return err
				}
			}
			if rules.Setup.Kind() != kind {
				return fmt.Errorf("%s: these rules are for %s, not %s", file, rules.Setup.Kind(), kind)
			}
			if played, err := rules.Replay(); played == nil {
				return err
			}
			_, err = command.OutOrStdout().Write(record.MarshalRules(rules.Setup))
			return err
		},
	}
	command.Flags().StringVar(&file, "file", "", "read the rules from `RULES.toml`, or from a game file")
	return command
}
