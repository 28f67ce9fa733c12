package formation

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"dinotable/game"
)

const (
	maxAbout = 200    // characters in the line on a formation's idea
	maxText  = 10_000 // bytes of plain text, as for the rows in TOML
)

// file is a formation as it is typed. record's reader calls its exported methods, and finds the line of a fault.
type file struct {
	Formation
	Rows string `toml:"rows"`

	library Library
	keys    map[game.Kind]Keys // every game's, so that another game's key is explained
	flaw    *Flaw              // why there is no lineup
}

func (l Library) newFile() *file {
	f := &file{library: l, keys: map[game.Kind]Keys{}}
	for kind, format := range l {
		f.keys[kind] = format.NewKeys()
	}
	return f
}

func (f *file) Parts() (parts []any) {
	for _, kind := range f.library.Kinds() {
		parts = append(parts, f.keys[kind])
	}
	return parts
}

func (f *file) Check() error {
	f.About = strings.Join(strings.Fields(f.About), " ")
	if utf8.RuneCountInString(f.About) > maxAbout {
		return game.BadSetup("about", "it is longer than the limit of %d characters", maxAbout)
	}
	format, known := f.library[f.Game]
	if !known {
		return f.needsGame()
	}
	for _, other := range f.library.Kinds() {
		if err := f.keys[other].Stray(format.Counting); other != f.Game && err != nil {
			return err
		}
	}
	if key, err := f.keys[f.Game].Check(); err != nil {
		return f.blame(key, err, nil)
	}
	return f.readRows(format.rows(f.Rows))
}

func (f *file) needsGame() error {
	var choices []string
	for _, kind := range f.library.Kinds() {
		choices = append(choices, fmt.Sprintf("game = %q", kind))
	}
	return game.BadSetup("game", "a setup needs %s", strings.Join(choices, " or "))
}

// ReadText reads an army as people share one.
func (f *file) ReadText(text string) error {
	*f = *f.library.newFile()
	if len(text) > maxText {
		return f.blame("rows", NewFlaw(fmt.Sprintf("it is longer than the limit of %d bytes for an army in plain text", maxText), "import.too_long"), nil)
	}
	err := f.needsGame()
	for _, kind := range f.library.Kinds() {
		switch format := f.library[kind]; {
		case format.NeedsFile != nil && format.spells(text):
			return f.blame("rows", format.NeedsFile, nil)
		case f.library.Pastes(kind) && err != nil:
			f.Game = kind
			err = f.readRows(format.withoutProse(format.rows(text)))
		}
	}
	return err
}

func (f *file) readRows(rows []row) error {
	cells, err := f.library[f.Game].cells(rows)
	if err == nil {
		f.Lineup, err = f.keys[f.Game].Read(cells)
	}
	return f.blame("rows", err, rows)
}
