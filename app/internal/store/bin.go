package store

import (
	"errors"
	"os"
	"path/filepath"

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
