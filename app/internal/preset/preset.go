// Package preset owns named house rules: those that come with the program,
// and the files in which a family keeps its own.
package preset

import (
	"cmp"
	"strings"

	"dinotable/app/internal/bundle"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Preset is a set of house rules with a name.
type Preset struct {
	Name  record.Name
	Rules game.Setup
	Path  string // empty if built in
	Icon  string // a picture's name, if built in
}

// Read loads a house-rules file, or the rules of a game file, and refuses
// rules that cannot be played. Without a title they take the file's name.
func Read(path string) (Preset, error) {
	file, err := record.Read(path)
	if err != nil {
		return Preset{}, err
	}
	file.Setup, file.Actions, file.Undone, file.Seats = record.RulesOnly(file.Setup), nil, nil, nil
	file.TimeLeft, file.Guesses = nil, nil
	if _, err := file.Replay(); err != nil {
		return Preset{}, err
	}
	return Preset{Name: cmp.Or(file.Title, record.NameOf(path)), Rules: file.Setup, Path: path}, nil
}

// Marshal writes the preset as a house-rules file, with a comment on each rule.
func (p Preset) Marshal() []byte { return record.MarshalRules(p.Name, p.Rules) }

// The names of presets that mean the same in every game. Each game's first is Printed, or Usual if no box has its rules.
const (
	Printed    record.Name = "Printed"
	Usual      record.Name = "Usual"
	LittleOnes record.Name = "Little ones"
)

// BuiltIn reads the presets that come with a game.
func BuiltIn(of bundle.Game) []Preset {
	return bundle.Read(of, "presets", func(path string, data []byte) (Preset, error) {
		file, err := record.Parse(path, data)
		if err != nil {
			return Preset{}, err
		}
		return Preset{Name: file.Title, Rules: file.Setup, Icon: file.Icon}, nil
	})
}

// Title is a built-in preset's name in a language. A family's own keeps the name that they gave it.
func (p Preset) Title(w words.Language) string {
	if p.Path != "" {
		return string(p.Name)
	}
	return w.Translate(words.Key("preset."+strings.ReplaceAll(strings.ToLower(string(p.Name)), " ", "_")), string(p.Name))
}
