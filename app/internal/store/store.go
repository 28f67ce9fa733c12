// Package store owns the files that outlast a run: the saved games, the players, the
// family's house rules and setups, the settings, and what was chosen last for
// each game.
package store

import (
	"os"
	"path/filepath"
	"sync"
	"time"
)

// The store's folders.
const (
	savesDir      = "saves"
	damagedDir    = "damaged"
	binDir        = "bin"
	presetsDir    = "rules"
	formationsDir = "setups"
	choicesDir    = "last"
	playersDir    = "players"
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

const (
	crashFile     = "crash.log"
	maxCrashBytes = 1 << 20
)

// CrashLog opens the file to hand to debug.SetCrashOutput. It appends, so that
// starting again after a crash does not wipe the report.
func (s *Store) CrashLog() (*os.File, error) {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	path := s.path(crashFile)
	if info, err := os.Stat(path); err == nil && info.Size() > maxCrashBytes {
		_ = os.Rename(path, path+backupSuffix) // a long log is better than none
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}
