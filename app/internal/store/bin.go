package store

import (
	"errors"
	"os"
	"path/filepath"

	"dinotable/app/internal/words"
)

// move is one file's way into the bin, or out of it.
type move struct {
	from, to string
}

// moveToBin gives the files a folder of their own, whose age tells when they were deleted.
func (s *Store) moveToBin(paths ...string) (undo func() error, err error) {
	s.sweepOnce()
	if err := os.MkdirAll(s.path(binDir), 0o700); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(s.path(binDir), s.Now().Format(stampLayout)+"-")
	if err != nil {
		return nil, err
	}
	var in, out []move
	for _, path := range paths {
		binned := filepath.Join(folder, filepath.Base(path))
		in, out = append(in, move{path, binned}), append(out, move{binned, path})
	}
	if err := moveAll(in); err != nil {
		_ = os.Remove(folder) // else a later sweep does
		return nil, err
	}
	return func() error {
		defer os.Remove(folder) //nolint:errcheck // it goes only if it is empty
		return moveAll(out)
	}, nil
}

// moveAll moves every file or none, and replaces nothing.
func moveAll(moves []move) error {
	if len(moves) == 0 {
		return nil
	}
	first := moves[0]
	if exists(first.to) {
		return words.Problem("disk.taken")
	}
	if err := rename(first.from, first.to); err != nil {
		return err
	}
	if err := moveAll(moves[1:]); err != nil {
		return errors.Join(err, rename(first.to, first.from))
	}
	return nil
}
