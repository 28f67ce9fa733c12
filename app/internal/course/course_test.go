package course_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/course"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/game"
)

func read(t *testing.T, text string) (*course.Course, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "monday.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return course.Read(path, func(kind game.Kind) (lesson.Game, error) { return games.All().Of(kind) })
}

const typed = `game = "Quest"
[[lessons]]
built_in = "Rocks"
[[lessons]]
own = ['''
game = "quest"
title = "Zoë's roll"
[[steps]]
play = "roll"
''']
`

func TestACourseTravelsWithATeachersOwnLessonInside(t *testing.T) {
	taught, err := read(t, "\ufeff"+strings.ReplaceAll(typed, "\n", "\r\n"))
	require.NoError(t, err)
	text, err := taught.Marshal()
	require.NoError(t, err)
	again, err := read(t, string(text))
	require.NoError(t, err)
	assert.EqualValues(t, "monday", again.Name)
	require.Len(t, again.Lessons, 2)
	assert.Equal(t, []lesson.Name{"rocks", "'Zoë's roll'"}, []lesson.Name{again.Lessons[0].Name(), again.Lessons[1].Name()})
	assert.Equal(t, 1, again.Next([]lesson.Name{"rocks", "roll"}))

	changed, err := read(t, strings.Replace(typed, `play = "roll"`, `say = "Hello"`, 1))
	require.NoError(t, err)
	again.Refresh(changed.Lessons[1:])
	assert.EqualValues(t, "Hello", again.Lessons[1].File.Steps[0].Say)
}

func TestTheLongestLessonFitsInACourseWhateverItsFormat(t *testing.T) {
	step := "[[steps]]\nmarks = \"a4\"\nsay = \"" + strings.Repeat("Look. ", 33) + "\"\n"
	taught, err := read(t, "game = \"quest\"\n[[lessons]]\nown = ['''\nformat = 2\ngame = 'quest' ''',\n"+strings.Repeat("'''"+step+"''',\n", lesson.MostSteps)+"]")
	require.NoError(t, err)
	text, err := taught.Marshal()
	require.NoError(t, err)
	again, err := read(t, string(text))
	require.NoError(t, err)
	assert.Len(t, again.Lessons[0].File.Steps, lesson.MostSteps)
}

func TestAFaultyCourseGetsItsLineAndCause(t *testing.T) {
	for _, fault := range [][3]string{
		{`"Rocks"`, `"rock"`, `monday.toml:2: lessons: built_in: `},
		{`built_in`, `builtin`, `monday.toml:3: `},
		{`play = "roll"`, `play = "egg 1"`, `monday.toml:4: lessons: own:3: step 1: "egg 1" cannot be played`},
		{`game = "quest"`, `game = "triumph"`, `monday.toml:4: lessons: own: it is for triumph, not quest`},
		{`game = "Quest"`, `game = "chess"`, `monday.toml:1: `},
		{typed, typed + strings.Repeat("[[lessons]]\nbuilt_in = \"roll\"\n", 19), `from 1 to 20`},
		{typed, "game = \"quest\"\nsystem = \"swiss\"\nplayers = []", `it is a tournament`},
	} {
		_, err := read(t, strings.Replace(typed, fault[0], fault[1], 1))
		assert.ErrorContains(t, err, fault[2])
	}
}

func TestAPlanLeavesLessonsForLaterRatherThanCutPlayShort(t *testing.T) {
	of, err := games.All().Of(game.Classic)
	require.NoError(t, err)
	plan := (&course.Course{Lessons: lesson.BuiltIn(of)[:course.MostLessons]}).Plan()
	assert.NotEmpty(t, plan.Later)
	assert.Len(t, plan.Shown, course.MostLessons-len(plan.Later))
	assert.GreaterOrEqual(t, plan.Play, course.Minutes(12))
}
