package lesson

import (
	"fmt"

	"dinotable/app/internal/words"
	"dinotable/game/record"
)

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
