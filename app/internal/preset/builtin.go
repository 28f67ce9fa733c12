package preset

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

// BuiltIn lists the presets that come with a game, the printed rules first.
// They are read anew each time, so the caller may change them.
func BuiltIn(kind game.Kind) []Preset {
	paths, _ := fs.Glob(builtIn, "builtin/"+string(kind)+"/*.toml") // the pattern is well formed
	presets := make([]Preset, len(paths))
	for i, path := range paths {
		data, _ := builtIn.ReadFile(path) // it was just listed
		file, err := record.Parse(path, data)
		if err != nil {
			panic("a built-in preset is broken: " + err.Error())
		}
		presets[i] = Preset{Name: file.Title, Rules: file.Setup}
	}
	return presets
}

// Title is a built-in preset's name in a language. A family's own keeps the name that they gave it.
func (p Preset) Title(w words.Language) string {
	if p.Path != "" {
		return string(p.Name)
	}
	return w.Translate(words.Key("preset."+strings.ReplaceAll(strings.ToLower(string(p.Name)), " ", "_")), string(p.Name))
}
