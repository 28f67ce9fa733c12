package store

import (
	"errors"
	"fmt"
	"path/filepath"

	"dinotable/game/match"
	"dinotable/game/record"
)

// Game is a record, refereed.
type Game struct {
	File  *record.Record
	Match *match.Match
	// Damage is why the file itself could not be used, when this is its previous version.
	Damage error
}

func read(path string) (Game, error) {
	file, err := record.Read(path)
	if err != nil {
		return Game{}, err
	}
	played, err := file.Replay()
	if err != nil && played != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return Game{File: file, Match: played}, err
}

// Load reads any game file or record; a damaged save gives way to its previous
// version, but one from a newer version is refused with record.ErrNewer. With
// a *record.Refused, the game is there as far as it got.
func (s *Store) Load(path string) (Game, error) {
	loaded, err := read(path)
	if err == nil || errors.Is(err, record.ErrNewer) || !s.holds(path) {
		return loaded, err
	}
	previous, previousErr := read(path + backupSuffix)
	if previousErr != nil {
		return loaded, err
	}
	previous.Damage = err
	return previous, nil
}

func (s *Store) holds(path string) bool {
	return filepath.Ext(path) == tomlSuffix && inFolder(s.path(savesDir), path)
}
