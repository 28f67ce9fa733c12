package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"dinotable/app/internal/words"
)

// tempPrefix marks a file that is still being written.
const tempPrefix = ".writing-"

// durability says whether a write waits for the disk, which is most of its cost.
type durability bool

const (
	durable    durability = true  // whole even after a power cut
	expendable durability = false // whole after a crash; a power cut may spoil it
)

// WriteFile writes any file so that, whenever the program or the power stops,
// it holds either the old bytes or the new.
func (s *Store) WriteFile(path string, data []byte) error { return s.replace(path, data, durable) }

// replace writes beside a file and then renames over it, which Windows allows too.
func (s *Store) replace(path string, data []byte, wait durability) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := s.draft(path, data, wait)
	if err != nil {
		return err
	}
	if wait == expendable { // it is not worth waiting for a scanner either
		err = os.Rename(draft, path)
	} else {
		err = rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // the first error is the one to tell
	}
	return err
}

// rename tries for two seconds on Windows, where it fails while a virus scanner or OneDrive has the file open.
func rename(from, to string) error { return robustio.Rename(from, to) }

// draft writes the bytes that are to take a file's place, beside it.
func (s *Store) draft(path string, data []byte, wait durability) (name string, err error) {
	// CreateTemp would hide an export from the computer's other users.
	name = filepath.Join(filepath.Dir(path), fmt.Sprintf("%s%016x", tempPrefix, rand.Uint64()))
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return "", err
	}
	if _, err = temp.Write(data); err == nil && wait == durable {
		err = s.sync(temp)
	}
	if err = errors.Join(err, temp.Close()); err != nil {
		_ = os.Remove(name) // the first error is the one to tell
		return "", err
	}
	return name, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// inFolder reports whether a path names a file directly in a folder, however either is spelt.
func inFolder(folder, path string) bool {
	wanted, wantedErr := os.Stat(folder)
	parent, parentErr := os.Stat(filepath.Dir(path))
	return wantedErr == nil && parentErr == nil && os.SameFile(wanted, parent)
}

// File is what an export is to write, and where.
type File struct {
	Path string
	Data []byte
}

// WithExtension adds an extension that a name lacks. The ".1" of "Lesson 3.1" is part of the name.
func WithExtension(path, extension string) string {
	if strings.EqualFold(filepath.Ext(path), extension) {
		return path
	}
	return strings.TrimSuffix(path, ".") + extension
}

// KeyPath is where a worksheet's answers go.
func KeyPath(worksheet string) string {
	const pdf = ".pdf"
	named := WithExtension(worksheet, pdf)
	return named[:len(named)-len(pdf)] + "-key" + pdf
}

// CheckTarget says why no export may go to a path.
func (s *Store) CheckTarget(path string) error {
	if inFolder(s.path(savesDir), path) {
		return words.Problem("disk.shelf")
	}
	if found, err := os.Stat(path); err == nil && found.IsDir() {
		return words.Problem("disk.folder")
	}
	return nil
}

// Export writes files for the user to take away. None is replaced until all are safely on the disk.
func (s *Store) Export(files ...File) error {
	targets, drafts := make([]string, len(files)), make([]string, len(files))
	defer func() {
		for _, draft := range drafts {
			_ = os.Remove(draft) // it is gone already if all went well
		}
	}()
	for i, file := range files {
		linked, _ := filepath.EvalSymlinks(file.Path) // empty for a new file
		targets[i] = cmp.Or(linked, file.Path)
		var err error
		if drafts[i], err = s.draft(targets[i], file.Data, durable); err != nil {
			return &fs.PathError{Op: "export", Path: file.Path, Err: err}
		}
		if old, err := os.Stat(targets[i]); err == nil {
			_ = os.Chmod(drafts[i], old.Mode()) // not every disk has modes
		}
	}
	for i, file := range files {
		if err := rename(drafts[i], targets[i]); err != nil {
			return &fs.PathError{Op: "export", Path: file.Path, Err: err}
		}
	}
	return nil
}
