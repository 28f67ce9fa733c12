package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
)

func printCommand(editions edition.List) *cobra.Command {
	charted, gridded := kindsThat(editions, sheet.HasChart), kindsThat(editions, sheet.HasGrid)
	command := &cobra.Command{
		Use:     "print SHEET",
		Short:   "Write a sheet for a class, as a PDF",
		Long:    "Write a sheet for a class, as a PDF that survives a black-and-white photocopier.",
		Example: fmt.Sprintf("  dinotable print rules %s -o %[1]s.pdf\n  dinotable print worksheet game.toml -o monday.pdf --paper letter", editions[0].Kind()),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("print takes a sheet: rules, chart, grid, kit, puzzles or worksheet")
			}
			return misspelt(command, "sheet", args[0])
		},
		// So that a misspelt sheet is the complaint, and not the flags that follow it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	command.AddCommand(
		gameSheetCommand(editions, "rules", "Write a game's rules on one page, under the house rules in force", sheet.Rules, nil),
		gameSheetCommand(editions, "chart", "Write who beats whom in "+words.English.Or(charted), sheet.Chart, charted),
		gameSheetCommand(editions, "grid", "Write a blank setup grid for "+words.English.Or(gridded), sheet.Grid, gridded),
		gameSheetCommand(editions, "kit", "Write a game's board, pieces and cards, to cut out", sheet.Cutouts, nil),
		puzzlesCommand(editions),
		worksheetCommand(editions),
	)
	return command
}

func kindsThat(editions edition.List, have func(sheet.Game) bool) (kinds []string) {
	for _, offered := range editions {
		if have(offered) {
			kinds = append(kinds, string(offered.Kind()))
		}
	}
	return kinds
}

// gameSheetCommand writes a sheet that needs only the rules. Where some games lack it, only names the others.
func gameSheetCommand(editions edition.List, name, short string, draw sheet.Printer, only []string) *cobra.Command {
	var (
		job  printJob
		file string
		set  overrides
	)
	command := &cobra.Command{
		Use:     name + " GAME -o OUT.pdf",
		Short:   short,
		Example: fmt.Sprintf("  dinotable print %s %s -o %[1]s.pdf --set %[3]s --numbering modern", name, exampleGame(editions), exampleRule),
		Args:    oneArg("game"),
		RunE: func(_ *cobra.Command, args []string) error {
			options, err := job.options()
			if err != nil {
				return err
			}
			offered, setup, err := houseRules(editions, args[0], file, set)
			if err != nil {
				return err
			}
			if err := keepApart(file, job.out); err != nil {
				return err
			}
			pdf, err := draw(offered, setup, options)
			if only != nil && !slices.Contains(only, string(setup.Kind())) {
				return fmt.Errorf("%w; %s do", err, words.English.And(only))
			}
			if err != nil {
				return err
			}
			return writeSheets(store.File{Path: job.out, Data: pdf})
		},
	}
	job.addTo(command)
	set.addTo(command)
	addRulesFile(command, &file)
	return command
}

// printJob holds the flags that every sheet takes.
type printJob struct {
	out, paper, numbering, language string
}

func (j *printJob) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVarP(&j.out, "out", "o", "", "write the sheet to `OUT.pdf`")
	flags.StringVar(&j.paper, "paper", string(sheet.A4), "the size of the page: `a4|letter`")
	flags.StringVar(&j.numbering, "numbering", string(settings.Vintage), "whether the Marshal is 1 or 10: `vintage|modern`")
	flags.StringVar(&j.language, "language", string(words.FollowSystem), "the language of the sheet: `system|en|de|nl|es`")
}

func (j *printJob) options() (o sheet.Options, err error) {
	if j.out == "" {
		return o, errors.New("say where to write the sheet, with -o OUT.pdf")
	}
	var language words.Choice
	err = cmp.Or(
		parseFlag("--paper:", j.paper, &o.Paper),
		parseFlag("--numbering:", j.numbering, &o.Numbering),
		parseFlag("--language:", j.language, &language),
	)
	o.Language = language.Given(words.OfSystem())
	return o, err
}

// keepApart refuses to write over the input, however its path is spelt.
func keepApart(input string, outputs ...string) error {
	for _, output := range outputs {
		if sameFile(input, output) {
			return fmt.Errorf("%s: this is the file being read; write the sheet to another", output)
		}
	}
	return nil
}

func sameFile(one, other string) bool {
	first, firstErr := os.Stat(one)
	second, secondErr := os.Stat(other)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// writeSheets replaces files only with whole ones. A pipe or a device, such as a printer, is written as it is.
func writeSheets(sheets ...store.File) (err error) {
	var files []store.File
	for _, sheet := range sheets {
		if found, statErr := os.Stat(sheet.Path); statErr != nil || found.Mode().IsRegular() {
			files = append(files, sheet)
		} else if err == nil {
			err = os.WriteFile(sheet.Path, sheet.Data, 0o644)
		}
	}
	if err == nil {
		err = store.At("").Export(files...)
	}
	fault, ok := errors.AsType[*os.PathError](err)
	if !ok {
		return err
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		return fmt.Errorf("%s: cannot be written: %w", fault.Path, cause)
	}
	return fmt.Errorf("%s: cannot be written: %w", fault.Path, fault.Err)
}
