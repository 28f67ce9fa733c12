package formation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"dinotable/app/internal/bundle"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

// Source is a game that may have named setups.
type Source interface {
	// Formations is nil for a game that has none.
	Formations() *Format
}

// Format is how one game's setups are written.
type Format struct {
	Alphabet
	NewKeys func() Keys
	Game    bundle.Game // has a folder setups
	// Counting tells someone who used another game's key which one counts the pieces.
	Counting string
	// Pasting tells how players share an army as plain text, and is empty if they do not.
	Pasting string
	// NeedsFile, if there is one, refuses plain text that holds an army in this alphabet.
	NeedsFile *Flaw
}

// Keys points to a struct of the keys that only one game's setup files have.
type Keys interface {
	// Stray refuses any that is given in the file of another game, whose Counting it may quote.
	Stray(counting string) error
	// Check finds the key whose value cannot be played.
	Check() (key string, err error)
	// Read makes a lineup of the cells of whole rows.
	Read(cells []string) (Lineup, error)
}

// Library reads the setups of each game that has any. The errors of its reading are *Error.
type Library map[game.Kind]Format

// Kinds lists the games by the alphabet.
func (l Library) Kinds() []game.Kind { return slices.Sorted(maps.Keys(l)) }

// Pastes reports whether a game's players share setups as plain text.
func (l Library) Pastes(kind game.Kind) bool { return l[kind].Pasting != "" }

// BuiltIn lists the formations that come with a game, for all of its armies.
func (l Library) BuiltIn(kind game.Kind) []Formation {
	return bundle.Read(l[kind].Game, "setups", l.Parse)
}

// Read loads a setup file, in TOML or as four rows of plain text, and refuses
// one that cannot be played. Without a name it takes the file's.
func (l Library) Read(path string) (Formation, error) {
	typed := l.newFile()
	if err := record.ReadInto(path, typed); err != nil {
		return Formation{}, typed.explain(err)
	}
	typed.Name, typed.Path = cmp.Or(typed.Name, record.NameOf(path)), path
	return typed.Formation, nil
}

// Parse is Read for text that is in memory, and may have no name; the path is for messages.
func (l Library) Parse(path string, data []byte) (Formation, error) {
	typed := l.newFile()
	if err := record.ParseInto(path, data, typed); err != nil {
		return Formation{}, typed.explain(err)
	}
	return typed.Formation, nil
}

const (
	maxAbout = 200    // characters in the line on a formation's idea
	maxText  = 10_000 // bytes of plain text, as for the rows in TOML
)

// file is a formation as it is typed. record's reader calls its exported methods, and finds the line of a fault.
type file struct {
	Formation
	Kind roster.Kind `toml:"game"` // is read in place of Game, which can spell only some of the games
	Rows string      `toml:"rows"`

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
	f.Game, f.About = game.Kind(f.Kind), strings.Join(strings.Fields(f.About), " ")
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
