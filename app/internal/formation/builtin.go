package formation

import (
	"embed"
	"io/fs"
	"strings"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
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

// In puts a built-in formation's name and idea into a language. A family's own stay as they were written.
func (f Formation) In(w words.Language) Formation {
	if f.Path == "" {
		key := words.Key("formation." + strings.ReplaceAll(strings.ToLower(string(f.Name)), " ", "_"))
		f.Name, f.About = record.Name(w.Translate(key+".name", string(f.Name))), w.Translate(key+".about", f.About)
	}
	return f
}
