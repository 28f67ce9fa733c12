package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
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
