package formation

import (
	"cmp"
	"maps"
	"slices"

	"dinotable/app/internal/bundle"
	"dinotable/game"
	"dinotable/game/record"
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
