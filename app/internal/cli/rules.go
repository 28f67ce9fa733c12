package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

func rulesCommand(editions edition.List) *cobra.Command {
	var file string
	command := &cobra.Command{
		Use:     "rules GAME",
		Short:   "Print a game's house rules as TOML",
		Long:    "Print the house rules in force for " + words.English.Or(kindsThat(editions, func(sheet.Game) bool { return true })) + ", as TOML that can be saved and edited.",
		Example: fmt.Sprintf("  dinotable rules %s > ours.toml\n  dinotable rules %[1]s --file ours.toml", editions[0].Kind()),
		Args:    oneArg("game"),
		RunE: func(command *cobra.Command, args []string) error {
			_, setup, err := houseRules(editions, args[0], file, nil)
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
func houseRules(editions edition.List, name, file string, set overrides) (edition.Edition, game.Setup, error) {
	offered, err := editionNamed(editions, name)
	if err != nil {
		return nil, nil, err
	}
	kind := offered.Kind()
	rules := &record.Record{Setup: record.NewSetup(kind)}
	if file != "" {
		if rules, err = record.Read(file); err != nil {
			return nil, nil, err
		}
	}
	if rules.Setup.Kind() != kind {
		return nil, nil, fmt.Errorf("%s: these rules are for %s, not %s", file, rules.Setup.Kind(), kind)
	}
	if err := set.apply(rules); err != nil {
		return nil, nil, err
	}
	if played, err := rules.Replay(); played == nil {
		return nil, nil, err
	}
	return offered, rules.Setup, nil
}

func setupCommand(library formation.Library) *cobra.Command {
	var armies, pasting string
	for _, kind := range library.Kinds() {
		if library.Pastes(kind) {
			armies += ", or a " + string(kind) + " army as players write one"
			pasting += "\n\n" + library[kind].Pasting
		}
	}
	return &cobra.Command{
		Use:     "setup FILE",
		Short:   "Read an army's setup, and print it as TOML",
		Long:    "Read a setup file" + armies + ", and print it as a setup file." + pasting,
		Example: "  dinotable setup forum.txt > ours.toml",
		Args:    oneArg("file"),
		RunE: func(command *cobra.Command, args []string) error {
			read, err := library.Read(args[0])
			if err != nil {
				return err
			}
			_, err = command.OutOrStdout().Write(read.Marshal())
			return err
		},
	}
}
