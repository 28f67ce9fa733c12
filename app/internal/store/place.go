package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// PortableFolder is the folder that, lying beside the program, holds the store.
const PortableFolder = "dinotable-data"

// ForUser returns the portable store if there is one, and otherwise the store
// in the user's configuration directory. That one also stands in for a portable
// store that cannot be written, and is given copies of its files.
func ForUser() (*Store, error) {
	dir, err := os.UserConfigDir()
	home := At(filepath.Join(dir, "dinotable"))
	portable, found := portableFolder()
	switch {
	case !found:
		return home, err
	case At(portable).writable() || err != nil || !home.writable():
		return At(portable), nil
	case home.adopt(portable) != nil:
		return At(portable), nil //nolint:nilerr // there every game still shows, and a save that fails says so
	}
	return home, nil
}

// StandsInForPortable reports whether games are saved on this computer because
// the folder beside the program cannot be written.
func (s *Store) StandsInForPortable() bool {
	portable, found := portableFolder()
	return found && portable != s.dir
}

func portableFolder() (dir string, found bool) {
	program, err := os.Executable()
	if err != nil {
		return "", false
	}
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	for _, dir := range portablePlaces(runtime.GOOS, program) {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return dir, true
		}
	}
	return "", false
}

// portablePlaces lists where the folder may lie. What a Mac shows as the
// program is its bundle. A folder inside comes first, since it may hold games.
func portablePlaces(goos, program string) []string {
	dir := filepath.Dir(program)
	places := []string{filepath.Join(dir, PortableFolder)}
	bundle := filepath.Dir(filepath.Dir(dir))
	if goos == "darwin" && filepath.Ext(bundle) == ".app" && dir == filepath.Join(bundle, "Contents", "MacOS") {
		places = append(places, filepath.Join(filepath.Dir(bundle), PortableFolder))
	}
	return places
}

// writable tries it, since no permission tells of a stick that is locked or full.
func (s *Store) writable() bool {
	try := func(folder string) error {
		draft, err := s.draft(s.path(folder, "trial"), []byte(PortableFolder), expendable)
		_ = os.Remove(draft) // else a sweep does
		return err
	}
	if os.MkdirAll(s.dir, 0o700) != nil || try(".") != nil {
		return false
	}
	err := try(savesDir)
	return err == nil || errors.Is(err, fs.ErrNotExist)
}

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
	listed := isTOML(name) && (top == savesDir || slices.Contains(gameFolders(), top))
	target = withSum(name, data)
	return target, listed && !slices.Equal(ours, data) && !exists(a.into.path(target))
}
