package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"dinotable/game"
	"dinotable/game/record"
)

const backupSuffix = ".previous"

// Save is the right to write one saved game.
type Save struct {
	store *Store
	path  string // empty until the first write of a new save
	lock  *lock
	good  []byte // what the file held when it was last known to be whole
	fresh bool   // its file is yet to be made
}

// NewSave returns a save that takes a file of its own at its first write.
func (s *Store) NewSave() *Save { return &Save{store: s} }

// Claim returns the save to go on with a file, and must come before its Load.
// A file from outside the store, from a newer version, or one that another
// running copy is playing, is never written: play goes on in a new save.
func (s *Store) Claim(path string) *Save {
	save, err := s.claim(path)
	if err != nil {
		return s.NewSave()
	}
	return save
}

func (s *Store) claim(path string) (*Save, error) {
	held, err := s.hold(path)
	if err != nil {
		return nil, err
	}
	save := &Save{store: s, path: path, lock: held}
	if _, err := read(path); err == nil {
		save.good, _ = os.ReadFile(path) // if this fails, the first write takes a new file
	}
	return save, nil
}

// hold locks a game on the shelf.
func (s *Store) hold(path string) (*lock, error) {
	if !s.holds(path) {
		return nil, fmt.Errorf("%s is not a saved game on the shelf", path)
	}
	s.sweepOnce()
	return lockSave(path)
}

// Write saves the game, and keeps the version before it. After an error the
// file is as it was, and a later Write may succeed.
func (s *Save) Write(file *record.Record) error {
	if err := s.writeInPlace(file); err != nil {
		return err
	}
	s.store.notePlayed(s.path, s.fresh)
	s.fresh = false
	return nil
}

// writeInPlace leaves the game where it stands on the shelf.
func (s *Save) writeInPlace(file *record.Record) error {
	if err := s.makeWay(file.Setup.Kind()); err != nil {
		return err
	}
	// No power cut spoils the file itself, so its understudy need not wait for the disk, nor hold it up by failing.
	if s.good != nil {
		_ = s.store.replace(s.path+backupSuffix, s.good, expendable)
	}
	data := file.Marshal()
	if err := s.store.replace(s.path, data, durable); err != nil {
		return err
	}
	s.good = data
	return nil
}

// makeWay leaves the save with a path at which writing destroys nothing.
func (s *Save) makeWay(kind game.Kind) error {
	if s.path != "" {
		if ours, err := s.stillOurs(); ours || err != nil {
			return err
		}
		s.Close()
	}
	s.store.sweepOnce()
	if err := os.MkdirAll(s.store.path(savesDir), 0o700); err != nil {
		return err
	}
	name := fmt.Sprintf("%s-%s-%08x%s", s.store.Now().Format(stampLayout), kind, rand.Uint32(), tomlSuffix)
	path := s.store.path(savesDir, name)
	held, err := lockSave(path)
	if err == nil {
		s.path, s.lock, s.good, s.fresh = path, held, nil, true
	}
	return err
}

// stillOurs looks at the file itself, since not every disk can lock, and an
// editor or a sync service heeds no lock. It keeps a copy of a damaged file.
func (s *Save) stillOurs() (ours bool, err error) {
	if s.lock == nil {
		if s.lock, err = lockSave(s.path); errors.Is(err, ErrInUse) {
			return false, nil
		}
	}
	found, err := os.ReadFile(s.path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return true, nil
	case err != nil:
		return false, err
	case s.good != nil && bytes.Equal(found, s.good):
		return true, nil
	}
	if _, err := read(s.path); err == nil || errors.Is(err, record.ErrNewer) {
		return false, nil
	}
	return true, s.store.keepDamaged(s.path, found)
}

// keepDamaged keeps a copy of a file that is about to be written afresh.
func (s *Store) keepDamaged(path string, found []byte) error {
	// The sum gives each damage one name, however often a write is retried.
	return s.WriteFile(s.path(damagedDir, withSum(filepath.Base(path), found)), found)
}

// withSum names one version of a TOML file.
func withSum(name string, data []byte) string {
	return fmt.Sprintf("%s-%08x%s", strings.TrimSuffix(name, filepath.Ext(name)), crc32.ChecksumIEEE(data), tomlSuffix)
}

// Close lets another copy of the program take the save.
func (s *Save) Close() {
	s.lock.release()
	if s.lock = nil; s.good != nil {
		s.store.noteClosed(s.path)
	}
}
