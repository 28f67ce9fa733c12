package store

import (
	"io"
	"os"

	"github.com/BurntSushi/toml"

	"dinotable/app/internal/settings"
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
	file, err := os.Open(s.path(settings.File))
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	data, err := io.ReadAll(io.LimitReader(file, mostSettings+1))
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
