package store

import (
	"os"
	"slices"
	"time"

	"dinotable/game"
	"dinotable/game/record"
)

// Drawer is one sort of a teacher's files. Each game has a folder in it. A file is known by its
// path and not by its title, so a new one never replaces another, and nothing rewrites a faulty one.
type Drawer string

// The drawers.
const (
	Material    Drawer = "lessons" // with studies and staged positions
	Courses     Drawer = "courses"
	Tournaments Drawer = "tournaments"
)

var drawers = []Drawer{Material, Courses, Tournaments}

// In lists the paths in a game's drawer, the latest first.
func (s *Store) In(drawer Drawer, kind game.Kind) []string {
	paths, changed := tomlFiles(s.path(string(drawer), string(kind))), map[string]time.Time{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			changed[path] = info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return changed[b].Compare(changed[a]) })
	return paths
}

// Add writes a new file into a game's drawer.
func (s *Store) Add(drawer Drawer, kind game.Kind, title record.Name, data []byte) (path string, err error) {
	path = freePath(s.path(string(drawer), string(kind)), label{name: title, kind: kind})
	return path, s.WriteFile(path, data)
}
