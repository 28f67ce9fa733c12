package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"
)

// adoptedFile lists each version of a file that has been copied, so that a game
// that was deleted or played on does not come back at the next start.
const adoptedFile = "copied.txt"

// adoption is one copying of another store's files into ours.
type adoption struct {
	into   *Store
	from   fs.FS
	copied map[string]bool // by versionOf
}

func versionOf(name string, data []byte) string {
	return fmt.Sprintf("%08x %s", crc32.ChecksumIEEE(data), name)
}

// adopt copies the games, house rules, setups and settings of the store in a folder. It overwrites nobody's work.
func (s *Store) adopt(folder string) error {
	a := adoption{into: s, from: os.DirFS(folder), copied: map[string]bool{}}
	listed, _ := os.ReadFile(s.path(adoptedFile)) // no list, no copies
	for line := range strings.Lines(string(listed)) {
		a.copied[strings.TrimSuffix(line, "\n")] = true
	}
	before := len(a.copied)
	err := fs.WalkDir(a.from, ".", a.visit)
	if len(a.copied) == before {
		return err
	}
	list := strings.Join(slices.Sorted(maps.Keys(a.copied)), "\n") + "\n"
	return errors.Join(err, s.WriteFile(s.path(adoptedFile), []byte(list)))
}

func (a adoption) visit(name string, file fs.DirEntry, unreadable error) error {
	switch {
	case unreadable != nil, name == binDir, name == damagedDir:
		return fs.SkipDir
	case !file.Type().IsRegular() || !isTOML(strings.TrimSuffix(name, backupSuffix)):
		return nil
	}
	data, readErr := fs.ReadFile(a.from, name)
	info, infoErr := file.Info()
	if readErr != nil || infoErr != nil || a.copied[versionOf(name, data)] {
		return nil //nolint:nilerr // what cannot be read would not show in its own folder either
	}
	if target, wanted := a.placeFor(name, data); wanted {
		if err := a.into.WriteFile(a.into.path(target), data); err != nil {
			return err
		}
		_ = os.Chtimes(a.into.path(target), time.Time{}, info.ModTime()) // only the order of the shelf depends on it
	}
	a.copied[versionOf(name, data)] = true
	return nil
}

// placeFor names the copy of a file. Where both stores have changed a game, both games are kept.
func (a adoption) placeFor(name string, data []byte) (target string, wanted bool) {
	ours, err := os.ReadFile(a.into.path(name))
	if errors.Is(err, fs.ErrNotExist) || a.copied[versionOf(name, ours)] {
		return name, true
	}
	top, _, _ := strings.Cut(name, "/")
	listed := isTOML(name) && slices.Contains([]string{savesDir, presetsDir, formationsDir}, top)
	target = withSum(name, data)
	return target, listed && !slices.Equal(ours, data) && !exists(a.into.path(target))
}
