// Package store owns the files that outlast a run: the saved games, the
// family's house rules and setups, the settings, and what was chosen last for
// each game.
package store

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"dinotable/game"
	"dinotable/game/record"
)

// The store's folders.
const (
	savesDir      = "saves"
	damagedDir    = "damaged"
	binDir        = "bin"
	presetsDir    = "rules"
	formationsDir = "setups"
	choicesDir    = "last"
)

const (
	tomlSuffix  = ".toml"
	stampLayout = "2006-01-02-150405" // a time in a file's name
)

// Store is one configuration directory. It need not exist yet.
type Store struct {
	// Now is the clock that names new files and tells the age of old ones.
	Now func() time.Time

	dir   string
	sync  func(*os.File) error // tests count it, and make it fail as on a full disk
	swept sync.Once
	// recalling guards the list of recent games, which Home reads in the background.
	recalling sync.Mutex
}

// At returns the store in a directory.
func At(dir string) *Store { return &Store{Now: time.Now, dir: dir, sync: (*os.File).Sync} }

// Folder is where the store keeps its files.
func (s *Store) Folder() string { return s.dir }

func (s *Store) path(parts ...string) string { return filepath.Join(s.dir, filepath.Join(parts...)) }

// LastChoices returns the rules and the seats of a game's latest start, or
// nil if there are none that can be played.
func (s *Store) LastChoices(kind game.Kind) *record.Record {
	choices, err := record.Read(s.path(choicesDir, string(kind)+tomlSuffix))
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
	return s.replace(s.path(choicesDir, string(choices.Setup.Kind())+tomlSuffix), choices.Marshal(), expendable)
}
