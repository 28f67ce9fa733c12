// Package cli owns the command line. It needs no display.
package cli

import (
	"encoding"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Exit statuses.
const (
	done    = 0
	refused = 1
	failed  = 2
)

// Program is what the commands run in.
type Program struct {
	Version        string
	Editions       edition.List
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Window opens the window on a file, or with "" on the home screen, and
	// returns when it closes. If phones are asked for there, it listens at a place.
	Window func(path string, listen remote.Place) error
}

// errReported is a refusal that a command's own output has already told of.
var errReported = errors.New("an action was refused")

// Run carries out a command line and returns its exit status.
func (p Program) Run(args []string) int {
	cobra.MousetrapHelpText = "" // a double click in Explorer opens the window
	var names []string
	for _, offered := range p.Editions {
		names = append(names, offered.Box().Name)
	}
	games := words.English.And(names) + " on one screen"
	var listen listenFlag
	root := &cobra.Command{
		Use:   "dinotable [FILE]",
		Short: games,
		Long: "Dino Table plays " + games + ".\n\n" +
			"Alone it opens the window. With a game file, a Gravon record or a UCC log, it opens on that game.",
		Version: p.Version,
		Args:    fileOrNothing,
		RunE: func(_ *cobra.Command, args []string) error {
			place, err := listen.place()
			if err != nil {
				return err
			}
			return p.Window(append(args, "")[0], place)
		},
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	listen.addTo(root)
	root.AddCommand(replayCommand(), rulesCommand(p.Editions), setupCommand(p.Editions.Formations()), matchCommand(p.Editions), reviewCommand(), agentCommand(), printCommand(p.Editions), serveCommand(p.Editions))
	root.SetArgs(append([]string{}, args...))
	root.SetIn(p.Stdin)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)

	err := root.Execute()
	if err == nil {
		return done
	}
	if errors.Is(err, errReported) {
		return refused
	}
	_, _ = fmt.Fprintln(p.Stderr, "dinotable:", err)
	if _, ok := errors.AsType[*record.Refused](err); ok {
		return refused
	}
	return failed
}

// fileOrNothing takes several words for a misspelt command.
func fileOrNothing(root *cobra.Command, args []string) error {
	if len(args) <= 1 {
		return nil
	}
	return misspelt(root, "command", args[0])
}

// misspelt is the error for a word that names none of a parent's commands.
func misspelt(parent *cobra.Command, what, word string) error {
	var names []string
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	if err := game.ParseWord(new(string), []byte(word), names...); err != nil {
		return fmt.Errorf("the %s %w", what, err)
	}
	return fmt.Errorf("write the %s %q in small letters", what, word)
}

// oneArg demands a command's single argument by name.
func oneArg(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one %s; usage: %s", command.Name(), what, command.UseLine())
		}
		return nil
	}
}

func editionNamed(editions edition.List, name string) (edition.Edition, error) {
	var kind game.Kind
	if err := game.ParseWord(&kind, []byte(name), editions.Kinds()...); err != nil {
		return nil, fmt.Errorf("the game %w", err)
	}
	return editions.Of(kind)
}

// parseFlag reads a flag's text. Its error begins with a label, such as "--seed:".
func parseFlag(label, text string, into encoding.TextUnmarshaler) error {
	if err := into.UnmarshalText([]byte(text)); err != nil {
		return fmt.Errorf("%s %w", label, err)
	}
	return nil
}

// exampleRule is a house rule for the help to show, with the first game that has it.
const exampleRule = "army=barrage"

func exampleGame(editions edition.List) game.Kind {
	kinds := editions.Kinds()
	return kinds[max(0, slices.IndexFunc(kinds, func(kind game.Kind) bool {
		return (&record.Record{Setup: record.NewSetup(kind)}).Set(exampleRule) == nil
	}))]
}

// overrides holds the --set flags.
type overrides []string

func (o *overrides) addTo(command *cobra.Command) {
	command.Flags().StringArrayVar((*[]string)(o), "set", nil, "override a house rule, as `KEY=VALUE`; may be repeated")
}

func (o overrides) apply(to *record.Record) error {
	for _, assignment := range o {
		if err := to.Set(assignment); err != nil {
			return fmt.Errorf("--set: %w", err)
		}
	}
	return nil
}
