package lesson

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"dinotable/app/internal/bundle"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Game is what lessons need of an edition.
type Game interface {
	bundle.Game
	table.Game
	// IsBattle reports whether an event has a winner for a pupil to guess.
	IsBattle(game.Event) bool
}

// read holds each game's lessons, by its kind, from when they are first asked for.
var read sync.Map

// BuiltIn lists the lessons that come with a game, in teaching order.
// They are shared, so the caller must not change them.
func BuiltIn(of Game) []*Lesson {
	kept, _ := read.Load(of.Kind())
	lessons, known := kept.([]*Lesson)
	if known {
		return lessons
	}
	lessons = bundle.Read(of, "lessons", func(path string, data []byte) (lesson *Lesson, err error) {
		file, err := record.Parse(path, data)
		if err != nil {
			return nil, err
		}
		if lesson, err = New(of, file); err == nil {
			_, name, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "-") // past its number
			lesson.builtIn = string(of.Kind()) + "." + name
		}
		return lesson, err
	})
	read.Store(of.Kind(), lessons)
	return lessons
}

// Explaining finds the built-in lesson that answers "Why?" for a refusal or a battle.
func Explaining(of Game, rule game.Rule) (*Lesson, bool) {
	for _, lesson := range BuiltIn(of) {
		if slices.Contains(lesson.File.Explains, rule) {
			return lesson, true
		}
	}
	return nil, false
}

// Name tells a lesson from the others of its game, in a course and in a player's progress.
type Name string

// Name is that of a built-in lesson's file, or a teacher's title in quotes.
func (l *Lesson) Name() Name {
	if _, name, builtIn := strings.Cut(l.builtIn, "."); builtIn {
		return Name(name)
	}
	return Name("'" + l.File.Title + "'")
}

// Own reports whether a teacher wrote the lesson.
func (l *Lesson) Own() bool { return l.builtIn == "" }

// Title is the lesson's title. A teacher's own lesson stays as she wrote it, in any language.
func (l *Lesson) Title(w words.Language) string {
	return l.translate(w, "title", string(l.File.Title))
}

// Step is one of the file's steps, with its sentences in a language.
func (l *Lesson) Step(w words.Language, index int) record.Step {
	step := l.File.Steps[index]
	step.Say = record.Sentence(l.translate(w, fmt.Sprint("say", index+1), string(step.Say)))
	step.Then = record.Sentence(l.translate(w, fmt.Sprint("then", index+1), string(step.Then)))
	return step
}

func (l *Lesson) translate(w words.Language, part, original string) string {
	if l.builtIn == "" {
		return original
	}
	return w.Translate(words.Key("lessons."+l.builtIn+"."+part), original)
}
