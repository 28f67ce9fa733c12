// Package preset owns named house rules: those that come with the program,
// and the files in which a family keeps its own.
package preset

import (
	"cmp"

	"dinotable/game"
	"dinotable/game/record"
)

// Preset is a set of house rules with a name.
type Preset struct {
	Name  record.Name
	Rules game.Setup
	Path  string // empty if built in
}

// Read loads a house-rules file, or the rules of a game file, and refuses
// rules that cannot be played. Without a title they take the file's name.
func Read(path string) (Preset, error) {
	file, err := record.Read(path)
	if err != nil {
		return Preset{}, err
	}
	file.Setup, file.Actions, file.Undone, file.Seats = record.RulesOnly(file.Setup), nil, nil, nil
	if _, err := file.Replay(); err != nil {
		return Preset{}, err
	}
	return Preset{Name: cmp.Or(file.Title, record.NameOf(path)), Rules: file.Setup, Path: path}, nil
}

// Marshal writes the preset as a house-rules file, with a comment on each rule.
func (p Preset) Marshal() []byte { return record.MarshalRules(p.Name, p.Rules) }
