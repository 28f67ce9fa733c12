// Package store owns the files in the user's configuration directory: the
// saved games, the settings, and what was chosen last for each game.
package store

import (
	"errors"
	"os"
	"path/filepath"

	"dinotable/game"
	"dinotable/game/record"
)

// Store is one configuration directory. It need not exist yet.
type Store struct {
	dir string
}

// At returns the store in a directory.
func At(dir string) *Store { return &Store{dir: dir} }

// ForUser returns the store in the user's configuration directory.
func ForUser() (*Store, error) {
	dir, err := os.UserConfigDir()
	return At(filepath.Join(dir, "dinotable")), err
}

func (s *Store) path(parts ...string) string { return filepath.Join(s.dir, filepath.Join(parts...)) }

// LastChoices returns the rules and the seats of a game's latest start, or
// nil if there are none that can be played.
func (s *Store) LastChoices(kind game.Kind) *record.Record {
	choices, err := record.Read(s.path("last", string(kind)+".toml"))
	if err != nil || choices.Setup.Kind() != kind || len(choices.Seats) == 0 {
		return nil
	}
	if _, err := choices.Replay(); err != nil {
		return nil
	}
	return choices
}

// KeepChoices remembers the rules and the seats for the next game of this kind.
func (s *Store) KeepChoices(choices *record.Record) error {
	return replace(s.path("last", string(choices.Setup.Kind())+".toml"), choices.Marshal())
}

// replace writes a file so that, whenever the program or the power stops, it
// holds either the old bytes or the new. Windows too renames over a file.
func replace(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, ".writing-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to tell
	}
	return err
}
