package lesson_test

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/words"
	"dinotable/game"
)

func TestEverySentenceOfEveryLessonIsTranslatedAndStaysShort(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		assert.EqualValues(t, l.File.Title, l.Title(words.English))
		for _, w := range words.Languages()[1:] {
			assert.NotEqual(t, l.Title(words.English), l.Title(w), w)
			assert.LessOrEqual(t, utf8.RuneCountInString(l.Title(w)), 28, l.Title(w))
			for i, english := range l.File.Steps {
				step := l.Step(w, i)
				assert.NotEqual(t, english.Say, step.Say, w)
				assert.Equal(t, english.Then == "", step.Then == "", step.Then)
				assert.True(t, english.Then == "" || step.Then != english.Then, "%s lacks %q", w, english.Then)
				assert.LessOrEqual(t, max(utf8.RuneCountInString(string(step.Say)), utf8.RuneCountInString(string(step.Then))), 115, step.Say)
			}
		}
	})
}

func TestATeachersCopyOfALessonStaysAsSheWroteIt(t *testing.T) {
	original := lesson.BuiltIn(uitest.Edition(game.Quest))[0]
	copied, err := read(string(original.File.Marshal()))
	require.NoError(t, err)
	assert.Equal(t, "Würfeln, dann schauen", original.Title(words.German))
	assert.Equal(t, "Roll, then look", copied.Title(words.German))
	assert.Equal(t, original.File.Steps[1], copied.Step(words.German, 1))
}
