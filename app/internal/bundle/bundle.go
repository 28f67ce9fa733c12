// Package bundle owns the files that come with a game.
package bundle

import (
	"fmt"
	"io/fs"

	"dinotable/game"
)

// Game is a game with files of its own.
type Game interface {
	Kind() game.Kind
	// Files holds the folders courses, lessons, presets and words, and any of the game's own.
	Files() fs.FS
}

// Read parses the files in one of a game's folders, which are numbered in the order of their menu.
func Read[T any](of Game, folder string, parse func(path string, data []byte) (T, error)) []T {
	paths, _ := fs.Glob(of.Files(), folder+"/*.toml") // the pattern is well formed
	all := make([]T, len(paths))
	for i, path := range paths {
		data, err := fs.ReadFile(of.Files(), path)
		if err == nil {
			all[i], err = parse(path, data)
		}
		if err != nil {
			panic(fmt.Sprintf("a file of %s is broken: %v", of.Kind(), err))
		}
	}
	return all
}
