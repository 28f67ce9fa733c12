package lesson

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"dinotable/game"
	"dinotable/game/record"
)

// Each game has a folder, whose files are numbered in teaching order.
//
//go:embed builtin
var files embed.FS

// A game's lessons are read when first asked for, so that starting up stays quick.
var builtIn = func() map[game.Kind]func() []*Lesson {
	readers := map[game.Kind]func() []*Lesson{}
	for _, kind := range game.Kinds() {
		readers[kind] = sync.OnceValue(func() []*Lesson { return readFolder(kind) })
	}
	return readers
}()

func readFolder(kind game.Kind) []*Lesson {
	paths, _ := fs.Glob(files, "builtin/"+string(kind)+"/*.toml") // the pattern is well formed
	lessons := make([]*Lesson, len(paths))
	for i, path := range paths {
		data, _ := files.ReadFile(path) // it was just listed
		file, err := record.Parse(path, data)
		if err == nil {
			lessons[i], err = New(file)
		}
		if err != nil {
			panic("a built-in lesson is broken: " + err.Error())
		}
		_, name, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "-") // past its number
		lessons[i].builtIn = string(kind) + "." + name
	}
	return lessons
}

// BuiltIn lists the lessons that come with a game, in teaching order.
// Their files are shared, so the caller must not change them.
func BuiltIn(kind game.Kind) []*Lesson { return slices.Clone(builtIn[kind]()) }

// Explaining finds the built-in lesson that answers "Why?" for a refusal or a battle.
func Explaining(kind game.Kind, rule game.Rule) (*Lesson, bool) {
	for _, lesson := range builtIn[kind]() {
		if slices.Contains(lesson.File.Explains, rule) {
			return lesson, true
		}
	}
	return nil, false
}
