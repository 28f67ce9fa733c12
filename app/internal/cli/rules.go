package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dinotable/game"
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
			setup, err := houseRules(args[0], file, nil)
			if err != nil {
				return err
			}
			_, err = command.OutOrStdout().Write(record.MarshalRules("", setup))
			return err
		},
	}
	addRulesFile(command, &file)
	return command
}

func addRulesFile(command *cobra.Command, file *string) {
	command.Flags().StringVar(file, "file", "", "read the rules from `RULES.toml`, or from a game file")
}

// houseRules returns a game's playable setup: the default, or else a file's, with the overrides.
func houseRules(name, file string, set overrides) (game.Setup, error) {
	kind, err := parseKind(name)
	if err != nil {
		return nil, err
	}
	rules := &record.Record{Setup: record.NewSetup(kind)}
	if file != "" {
		if rules, err = record.Read(file); err != nil {
			return nil, err
		}
	}
	if rules.Setup.Kind() != kind {
		return nil, fmt.Errorf("%s: these rules are for %s, not %s", file, rules.Setup.Kind(), kind)
	}
	if err := set.apply(rules); err != nil {
		return nil, err
	}
	if played, err := rules.Replay(); played == nil {
		return nil, err
	}
	return rules.Setup, nil
}
