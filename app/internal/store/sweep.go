package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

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
