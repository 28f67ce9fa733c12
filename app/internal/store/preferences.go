package store

import (
	"github.com/BurntSushi/toml"

	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/record"
)

// mostSettings, in bytes, is a hundred times what they take.
const mostSettings = 64 << 10

// Settings reads the settings, as far as they can be read.
func (s *Store) Settings() (settings.Settings, error) {
	data, err := s.readSettings()
	if err != nil {
		return settings.Default(), err
	}
	return settings.Parse(data)
}

func (s *Store) readSettings() ([]byte, error) {
	if !exists(s.path(settings.File)) {
		return nil, nil
	}
	data, err := readAtMost(s.path(settings.File), mostSettings+1)
	if len(data) > mostSettings {
		return nil, &record.Error{Path: settings.File, Reason: "it is larger than the limit of 64 KB"}
	}
	return data, err
}

// KeepSettings writes the settings. A file with a fault in it is first copied among the damaged ones.
func (s *Store) KeepSettings(chosen settings.Settings) error {
	found, err := s.readSettings()
	if err != nil {
		return err
	}
	if _, fault := settings.Parse(found); fault != nil {
		if err := s.keepDamaged(settings.File, found); err != nil {
			return err
		}
	}
	data, err := toml.Marshal(chosen)
	if err != nil {
		return err
	}
	return s.WriteFile(s.path(settings.File), data)
}

const windowFile = "window.toml"

// Window is how the main window was left. The size is in the screen's own units, from before any maximising.
type Window struct {
	Width     int  `toml:"width"`
	Height    int  `toml:"height"`
	Maximised bool `toml:"maximised"`
}

// Window returns how the window was left: at first, maximised.
func (s *Store) Window() (left Window) {
	if _, err := toml.DecodeFile(s.path(windowFile), &left); err != nil || left.Width <= 0 || left.Height <= 0 {
		return Window{Maximised: true}
	}
	return left
}

// KeepWindow remembers the window for the next run.
func (s *Store) KeepWindow(left Window) error {
	data, err := toml.Marshal(left)
	if err != nil {
		return err
	}
	return s.replace(s.path(windowFile), data, expendable)
}

// LastChoices returns the rules and the seats of a game's latest start, or
// nil if there are none that can be played.
func (s *Store) LastChoices(kind game.Kind) *record.Record {
	last, err := read(s.path(choicesDir, string(kind)+tomlSuffix))
	if err != nil || last.File.Setup.Kind() != kind || len(last.File.Seats) == 0 {
		return nil
	}
	return last.File
}

// KeepChoices remembers the rules and the seats for the next game of this kind.
func (s *Store) KeepChoices(choices *record.Record) error {
	return s.replace(s.path(choicesDir, string(choices.Setup.Kind())+tomlSuffix), choices.Marshal(), expendable)
}
