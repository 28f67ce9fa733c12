// Package app owns the program: its commands and its window.
package app

import (
	"os"

	"github.com/BurntSushi/toml"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/desktop"
	"dinotable/app/internal/games"
	"dinotable/app/internal/remote"
)

// Run carries out a command line and returns its exit status. The metadata is
// the text of FyneApp.toml.
func Run(metadata string, args []string) int {
	var file struct{ Details desktop.About }
	if _, err := toml.Decode(metadata, &file); err != nil {
		panic("FyneApp.toml is broken: " + err.Error())
	}
	return cli.Program{
		Version: file.Details.Version, Editions: games.All(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: desktop.Stderr(),
		Window: func(path string, listen remote.Place) error {
			return desktop.Run(file.Details, games.All(), path, listen)
		},
	}.Run(args)
}
