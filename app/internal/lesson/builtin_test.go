package lesson_test

import (
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

func eachLesson(t *testing.T, check func(*testing.T, *lesson.Lesson)) {
	t.Helper()
	for _, kind := range games.All().Kinds() {
		require.NotEmpty(t, lesson.BuiltIn(uitest.Edition(kind)))
		for _, l := range lesson.BuiltIn(uitest.Edition(kind)) {
			t.Run(string(kind)+"/"+string(l.File.Title), func(t *testing.T) { check(t, l) })
		}
	}
}

// before returns the game as a step finds it.
func before(l *lesson.Lesson, step int) *match.Match {
	m := l.Match()
	m.Seek(l.Played(step))
	return m
}

func legal(m *match.Match) []game.Action { return m.View(m.Status().Turn).Legal() }

func TestEveryLessonPlaysToItsEndOnTheRealReferee(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		m, err := l.File.Replay()
		require.NoError(t, err)
		for i, step := range l.File.Steps {
			require.Equal(t, m.Played(), l.Played(i))
			if step.Try != "" { // a table offers only these, so of Magajaja's routes only the cheapest
				require.Contains(t, legal(m), step.Action())
			}
			if step.Refused != "" {
				require.ErrorAs(t, m.Apply(step.Refused), new(*game.Refusal))
			} else if step.Action() != "" {
				require.NoError(t, m.Apply(step.Action()))
			}
		}
		assert.Equal(t, m.Played(), l.Played(len(l.File.Steps)))
		assert.Equal(t, m.View(game.Referee), l.Match().View(game.Referee))
	})
}

func TestEveryLessonHasATryARefusalAndAPauseBeforeEachBattle(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		assert.True(t, slices.ContainsFunc(l.File.Steps, func(s record.Step) bool { return s.Try != "" }))
		assert.True(t, slices.ContainsFunc(l.File.Steps, func(s record.Step) bool { return s.Refused != "" }))
		for i, step := range l.File.Steps {
			assert.Equal(t, battleAt(l, i) != "", step.Ask, "step %d", i+1)
		}
	})
}

func TestEveryLessonIsShortEnoughForAProjector(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		assert.LessOrEqual(t, utf8.RuneCountInString(string(l.File.Title)), 26)
		assert.EqualValues(t, l.File.Icon, l.Icon())
		assert.Contains(t, []int{3, 4, 5, 6, 7}, len(l.File.Steps))
		for _, step := range l.File.Steps {
			assert.NotEmpty(t, step.Say)
			for _, sentence := range []string{string(step.Say), string(step.Then)} {
				assert.LessOrEqual(t, utf8.RuneCountInString(sentence), 110, sentence)
				assert.NotRegexp(t, `\b([a-j]?(\d|10))\b`, sentence, "it names a rank's number or a square")
			}
		}
	})
	for kind, most := range map[game.Kind]int{game.Quest: 16, game.Triumph: 16, game.Magajaja: 16, game.Classic: 32} {
		assert.LessOrEqual(t, len(lesson.BuiltIn(uitest.Edition(kind))), most, kind)
	}
}

func TestEveryLessonReadsBackTheSameWhenWritten(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		again, err := read(string(l.File.Marshal()))
		require.NoError(t, err)
		assert.Equal(t, l.File.Steps, again.File.Steps)
		assert.Equal(t, l.File.Explains, again.File.Explains)
		assert.Equal(t, l.Icon(), again.Icon())
	})
}

func TestThePupilHasOtherMovesThanTheSpysAttack(t *testing.T) {
	l, _ := lesson.Explaining(uitest.Edition(game.Classic), "spy")
	require.EqualValues(t, "Spy attacks Marshal", l.File.Title)
	firstTry := slices.IndexFunc(l.File.Steps, func(s record.Step) bool { return s.Try != "" })
	assert.Subset(t, legal(before(l, firstTry)), []game.Action{"e5-e6", "e5-f5", "i4-i5"})
}
