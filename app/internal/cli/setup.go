package cli

import (
	"github.com/spf13/cobra"

	"dinotable/app/internal/formation"
)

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
