// Dino Table puts a family's board games on one screen.
package main

import (
	_ "embed"
	"os"

	"dinotable/app"
)

// A plain "go build" does not read FyneApp.toml.
//
//go:embed FyneApp.toml
var metadata string

func main() {
	os.Exit(app.Run(metadata, os.Args[1:]))
}
