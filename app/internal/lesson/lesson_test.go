package lesson_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/lesson"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/record"
)

const (
	quest     = "game = 'quest'\n"
	firstStep = quest + "[[steps]]\nsay = 'Hello.'\n\n"
)

func read(text string) (*lesson.Lesson, error) {
	file, err := record.Parse("mine.toml", []byte(text))
	if err != nil {
		return nil, err
	}
	return lesson.New(uitest.Edition(file.Setup.Kind()), file)
}

func TestATeachersBrokenLessonGetsTheStepTheCauseAndTheLine(t *testing.T) {
	// In each file, ◀ marks the line at fault.
	for _, fault := range []struct{ file, message string }{
		{firstStep + "[[steps]]◀\ntry = 'a4'", `step 2: "a4" cannot be played (turn_order): Roll the die first.`},
		{firstStep + "[[steps]]\nplay = 'roll'\n[[steps]]◀\nplay = 'roll'", `step 3: "roll" cannot be played`},
		{firstStep + "[[steps]]◀\nrefused = 'roll'", `step 2: "roll" should be refused, but the rules allow it`},
		{firstStep + "[[steps]]◀\nrefused = 'z4'", `step 2: "z4" cannot be played (notation)`},
		{firstStep + "[[steps]]◀\ntry = 'roll'\nplay = 'roll'", "step 2: it may have only one of play, try, find and refused"},
		{firstStep + "[[steps]]◀\ntry = 'roll'\nask = true", "step 2: ask = true needs a battle"},
		{firstStep + "[[steps]]◀\nsay = 'Hm.'\nask = true", "step 2: ask = true needs a battle"},
		{firstStep + "[[steps]]◀\nsay = 'Hm.'\nview = 'red'", `step 2: view: "red" is not one of "orange", "purple", "public", "all"`},
		{firstStep + "[[steps]]◀\nsay = 'Hm.'\nview = 'purpel'", `did you mean "purple"?`},
		{firstStep + "[[steps]]◀\n", "step 2: it needs something to say or do"},
		{quest + "steps = [\n{ say = 'Hello.' },\n{ try = 'a4' },◀\n]", "step 2: "},
		{firstStep + "[start]\nrolls = [7]◀", "the die shows 1 to 6"},
	} {
		opening, _, _ := strings.Cut(fault.file, "◀")
		_, err := read(strings.ReplaceAll(fault.file, "◀", ""))
		require.ErrorContains(t, err, fmt.Sprintf("mine.toml:%d: ", 1+strings.Count(opening, "\n")), fault.file)
		assert.ErrorContains(t, err, fault.message)
	}
}

func TestAFileWithNoStepsOrABadOpeningIsNoLesson(t *testing.T) {
	_, err := read(quest)
	require.EqualError(t, err, "mine.toml: a lesson needs at least one [[steps]] table")
	_, err = read("actions = ['a4']\n" + firstStep)
	assert.ErrorContains(t, err, `mine.toml: action 1, "a4", is refused`)
}

func TestStepsCountOnFromTheFilesActionsAndKeepTheirView(t *testing.T) {
	l, err := read(quest + `actions = ["roll"]
undone = ["b4", "roll", "a6"]
steps = [{ refused = "roll" }, { try = "A4", view = " Purple" }, { say = "Hm." }, { play = "roll", view = "public" }]`)
	require.NoError(t, err)
	for step, played := range []int{1, 1, 2, 2, 3} {
		assert.Equal(t, played, l.Played(step))
	}
	for step, viewer := range []game.Seat{game.Referee, junior.Purple, junior.Purple, game.Nobody, game.Nobody} {
		assert.Equal(t, viewer, l.Viewer(step))
	}
	played, undone := l.Match().Actions()
	assert.Equal(t, []game.Action{"roll", "a4", "roll"}, played)
	assert.Empty(t, undone)
}

func TestAPupilsIdeaLeavesTheLessonIntact(t *testing.T) {
	l, _ := lesson.Explaining(uitest.Edition(game.Classic), "spy")
	want := l.Match().Position()
	require.NoError(t, before(l, 0).Apply("e5-f5"))
	assert.Equal(t, want, l.Match().Position())
	assert.Equal(t, game.Rule("spy"), battleAt(l, 0))
}

func TestAnIconThatNamesNoPictureGivesWayToTheRulebook(t *testing.T) {
	for icon, want := range map[string]string{"TRex": "trex", "dragon": "ui-rules", "": "ui-rules"} {
		l, err := read(fmt.Sprintf("icon = %q\n%s", icon, firstStep))
		require.NoError(t, err)
		assert.EqualValues(t, want, l.Icon())
	}
}
