package store

import (
	"os"
	"path/filepath"
)

// PortableFolder is the folder that, lying beside the program, holds the store.
const PortableFolder = "dinotable-data"

// ForUser returns the portable store if there is one, and otherwise the store
// in the user's configuration directory.
func ForUser() (*Store, error) {
	if dir, found := portableFolder(); found {
		return At(dir), nil
	}
	dir, err := os.UserConfigDir()
	return At(filepath.Join(dir, "dinotable")), err
}

func portableFolder() (dir string, found bool) {
	program, err := os.Executable()
	if err != nil {
		return "", false
	}
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	dir = filepath.Join(filepath.Dir(program), PortableFolder)
	info, err := os.Stat(dir)
	return dir, err == nil && info.IsDir()
}
