package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"dinotable/app/internal/words"
)

// moveToBin gives a file a folder of its own, whose age tells when it was deleted.
func (s *Store) moveToBin(path string) (undo func() error, err error) {
	s.sweepOnce()
	if err := os.MkdirAll(s.path(binDir), 0o700); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(s.path(binDir), s.Now().Format(stampLayout)+"-")
	if err != nil {
		return nil, err
	}
	binned := filepath.Join(folder, filepath.Base(path))
	if err := moveWithPrevious(path, binned); err != nil {
		_ = os.Remove(folder) // else a later sweep does
		return nil, err
	}
	return func() error {
		defer os.Remove(folder) //nolint:errcheck // it goes only if it is empty
		return moveWithPrevious(binned, path)
	}, nil
}

// moveWithPrevious moves a file and any previous version of it, or neither, and replaces nothing.
func moveWithPrevious(from, to string) error {
	both := exists(from + backupSuffix)
	if exists(to) || (both && exists(to+backupSuffix)) {
		return words.Problem("disk.taken")
	}
	if err := rename(from, to); err != nil || !both {
		return err
	}
	if err := rename(from+backupSuffix, to+backupSuffix); err != nil {
		return errors.Join(err, rename(to, from))
	}
	return nil
}

const (
	binTime = 30 * 24 * time.Hour
	// A younger leftover may belong to a write that another running copy is in the middle of.
	leftoverTime = time.Minute
)

// sweepOnce clears away what killed programs have left, and what has been in
// the bin long enough. Whatever it cannot remove waits for the next run.
func (s *Store) sweepOnce() {
	s.swept.Do(func() {
		_ = fs.WalkDir(os.DirFS(s.dir), ".", func(path string, file fs.DirEntry, err error) error {
			if err == nil {
				s.sweep(s.path(path), file)
			}
			return nil
		})
	})
}

func (s *Store) sweep(path string, file fs.DirEntry) {
	olderThan := func(age time.Duration) bool {
		info, err := file.Info()
		return err == nil && s.Now().Sub(info.ModTime()) > age
	}
	switch folder := filepath.Dir(path); {
	case folder == s.path(binDir) && olderThan(binTime):
		_ = os.RemoveAll(path)
	case strings.HasPrefix(file.Name(), tempPrefix) && olderThan(leftoverTime):
		_ = os.Remove(path)
	case folder == s.path(savesDir) && filepath.Ext(path) == lockSuffix && olderThan(leftoverTime):
		if held, err := lockSave(strings.TrimSuffix(path, lockSuffix)); err == nil {
			held.release()
		}
	}
}
