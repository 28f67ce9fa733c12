package formation

import (
	"embed"
	"io/fs"

	"dinotable/game"
)

// Each game has a folder, whose files are numbered in the order of the menu.
//
//go:embed builtin
var builtIn embed.FS

// BuiltIn lists the formations that come with a game, for all of its armies.
func BuiltIn(kind game.Kind) []Formation {
	paths, _ := fs.Glob(builtIn, "builtin/"+string(kind)+"/*.toml") // the pattern is well formed
	formations := make([]Formation, len(paths))
	for i, path := range paths {
		data, _ := builtIn.ReadFile(path) // it was just listed
		var err error
		if formations[i], err = parse(path, data); err != nil {
			panic("a built-in formation is broken: " + err.Error())
		}
	}
	return formations
}
