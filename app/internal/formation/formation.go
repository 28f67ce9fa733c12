// Package formation owns named setups of one side: those that come with the
// program, and the files that people type. It knows no particular game.
package formation

import (
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Rows is how many rows a setup has.
const Rows = 4

// Formation is one side's pieces under a name.
type Formation struct {
	Name   record.Name `toml:"name"`
	About  string      `toml:"about"` // one line on its idea
	Game   game.Kind   `toml:"game"`
	Path   string      `toml:"-"` // empty if built in
	Lineup Lineup      `toml:"-"`
}

// Lineup is one game's pieces as their owner sees them, so it serves any side.
type Lineup interface {
	// Misfit says why it cannot be placed under house rules of its own game.
	Misfit(game.Setup) error
	// Typed returns the keys and the cells that are read as this lineup.
	Typed() (Keys, []string)
}

// SquareOf finds one of a setup's cells, which run from the front row, and from their owner's left.
func SquareOf(cell, cells int) game.Square {
	cols := cells / Rows
	return game.Square{Col: int8(cell % cols), Row: int8(Rows - 1 - cell/cols)}
}

// Misfit says why the formation cannot be placed under a setup's house rules.
func (f Formation) Misfit(setup game.Setup) error {
	if f.Game != setup.Kind() {
		return fmt.Errorf("this setup is for %s, not %s", f.Game, setup.Kind())
	}
	return f.Lineup.Misfit(setup)
}

// In puts a built-in formation's name and idea into a language. A family's own stay as they were written.
func (f Formation) In(w words.Language) Formation {
	if f.Path == "" {
		key := words.Key("formation." + strings.ReplaceAll(strings.ToLower(string(f.Name)), " ", "_"))
		f.Name, f.About = record.Name(w.Translate(key+".name", string(f.Name))), w.Translate(key+".about", f.About)
	}
	return f
}

// Marshal writes the formation as a setup file.
func (f Formation) Marshal() []byte {
	keys, cells := f.Lineup.Typed()
	common, _ := toml.Marshal(f) // words and numbers cannot fail
	own, _ := toml.Marshal(keys)
	width, codes := 0, map[game.Square]string{}
	for i, code := range cells {
		width, codes[SquareOf(i, len(cells))] = max(width, len(code)), code
	}
	rows := game.Grid{Cols: int8(len(cells) / Rows), Rows: Rows}.Draw(width, func(at game.Square) string { return codes[at] })
	return fmt.Appendf(common, "%s\n# As their owner sees them, with the front row first.\nrows = \"\"\"\n%s\"\"\"\n", own, rows)
}
