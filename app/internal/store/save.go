package store

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

const (
	savesDir     = "saves"
	saveSuffix   = ".toml"
	backupSuffix = ".previous"
	lockSuffix   = ".lock"
)

// Entry is a saved game on the shelf.
type Entry struct {
	Path     string
	Modified time.Time
}

// Entries lists the saved games, the latest played first.
func (s *Store) Entries() []Entry {
	files, _ := os.ReadDir(s.path(savesDir)) // no folder, no saves
	var entries []Entry
	for _, file := range files {
		if info, err := file.Info(); err == nil && filepath.Ext(file.Name()) == saveSuffix {
			entries = append(entries, Entry{s.path(savesDir, file.Name()), info.ModTime()})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Modified.Compare(a.Modified), cmp.Compare(b.Path, a.Path)) })
	return entries
}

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
// version. With a *record.Refused, the game is there as far as it got.
func (s *Store) Load(path string) (Game, error) {
	loaded, err := read(path)
	if err == nil || !s.holds(path) {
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
	saves, savesErr := os.Stat(s.path(savesDir))
	parent, parentErr := os.Stat(filepath.Dir(path))
	return savesErr == nil && parentErr == nil && os.SameFile(saves, parent) && filepath.Ext(path) == saveSuffix
}

// Save is the right to write one saved game.
type Save struct {
	store *Store
	path  string // empty until the first write of a new save
	lock  *flock.Flock
	good  []byte // the latest version known to be whole
}

// NewSave returns a save that takes a file of its own at its first write.
func (s *Store) NewSave() *Save { return &Save{store: s} }

// Claim returns the save to go on with a file, and must come before its Load.
// A file from outside the store, or one that another running copy is playing,
// is never written: play goes on in a new save.
func (s *Store) Claim(path string) *Save {
	save := s.NewSave()
	if s.holds(path) && save.take(path) {
		if loaded, err := read(path); err == nil {
			save.good = loaded.File.Marshal()
		}
	}
	return save
}

// take locks a path. Where the disk cannot lock at all, saving matters more.
func (s *Save) take(path string) bool {
	lock := flock.New(path + lockSuffix)
	if locked, err := lock.TryLock(); err == nil && !locked {
		return false
	}
	s.path, s.lock = path, lock
	return true
}

// Write saves the game, and keeps the version before it.
func (s *Save) Write(file *record.Record) error {
	for s.path == "" {
		if err := os.MkdirAll(s.store.path(savesDir), 0o700); err != nil {
			return err
		}
		s.take(s.store.path(savesDir, newName(file.Setup.Kind())))
	}
	if s.good != nil {
		if err := replace(s.path+backupSuffix, s.good); err != nil {
			return err
		}
	}
	data := file.Marshal()
	if err := replace(s.path, data); err != nil {
		return err
	}
	s.good = data
	return nil
}

func newName(kind game.Kind) string {
	return fmt.Sprintf("%s-%s-%08x%s", time.Now().Format("2006-01-02-150405"), kind, rand.Uint32(), saveSuffix)
}

// Close lets another copy of the program take the save.
func (s *Save) Close() {
	if s.lock != nil {
		_ = s.lock.Close() // exit releases it in any case
	}
}
