package menu_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/game/record"
)

func skirmish() string {
	return uitest.Staged(game.Classic, `caption = "Look at the Miner."`, "", "a10=bFl a7=bCa e7=bBo e5=rMi j1=rFl")
}

func (d teacher) beginLesson() {
	d.Desktop.Path = d.write("skirmish.txt", skirmish())
	d.do("learn, learn classic, open, share, write lesson")
}

func TestALessonIsWrittenInTheWindowFoundAgainAndOpenedElsewhere(t *testing.T) {
	d := start(t)
	d.beginLesson()
	d.do(`"Who can take a Bomb?", "The Miner", "The Marshal", "The Spy", question, choice, pen, e7, e7, pen, add step`)
	d.do(`e5, e6, a7, a8, e6, e7, step 2, view, "Find a good step.", say, question, find, step 4, question, who wins, "Gone!", then`)
	d.do(`step 5, "That's all.", say, "Bombs & <Miners>", save, ok`)

	file := d.record("lessons/classic")
	assert.EqualValues(t, "Bombs & <Miners>", file.Title)
	assert.Equal(t, []record.Step{
		{Say: "Who can take a Bomb?", View: "all", Marks: "e7", Answer: "The Miner", Wrong: "The Marshal", AlsoWrong: "The Spy"},
		{Say: "Find a good step.", View: "red", Find: "e5-e6"},
		{View: "all", Play: "a7-a8"},
		{View: "all", Play: "e6-e7", Ask: true, Then: "Gone!"},
		{Say: "That's all.", View: "all"},
	}, file.Steps)
	path, text := d.only("lessons/classic")
	assert.Contains(t, text, "format = 2")

	d.Restart()
	d.do("learn, learn classic, material, use, present, answer 1")
	assert.Contains(t, d.Text(), "Not quite. The answer is: The Miner")
	d.do("next, e5, e6")
	assert.Contains(t, d.Text(), "Well done!")

	elsewhere := start(t)
	elsewhere.Desktop.Path = path
	elsewhere.do("learn, learn classic, material, import, use, answer 2")
	assert.Contains(t, elsewhere.Text(), "You were right!")
	_, copied := elsewhere.only("lessons/classic")
	assert.Equal(t, text, copied)
}

func TestALessonThatReleaseOneCouldHoldStaysFormatOne(t *testing.T) {
	d := start(t)
	d.beginLesson()
	d.do(`e5, e6, "Plain", save, ok`)
	_, text := d.only("lessons/classic")
	assert.Contains(t, text, "format = 1")
}

func TestStepsAreReorderedAndOneThatNoLongerFitsStopsASaveUntilItIsMended(t *testing.T) {
	d := start(t)
	d.beginLesson()
	d.do(`e5, e6, a7, a8, "Hello", say, earlier, earlier, "Order", save, ok`)
	assert.Equal(t, []record.Step{{Say: "Hello", View: "all"}, {View: "all", Play: "e5-e6"}, {View: "all", Play: "a7-a8"}}, d.record("lessons/classic").Steps)
	_, before := d.only("lessons/classic")

	d.Restart()
	d.do("learn, learn classic, material, edit, step 3, earlier, save")
	assert.Contains(t, d.Text(), "The move in step 2 doesn't work here any more")
	_, after := d.only("lessons/classic")
	assert.Equal(t, before, after)
	d.do("ok, back")
	assert.Contains(t, d.Text(), "You haven't saved this lesson")
	d.do("keep, undo, step 1, remove step, save, ok")
	assert.Len(t, d.record("lessons/classic").Steps, 2, "it is the same file")
}

func TestAReviewIsKeptWithItsBranchesAndMarks(t *testing.T) {
	d := start(t)
	d.OpenText(uitest.Blundered())
	d.do(`move 2, pen, e6, f6, pen, e6, f6, pen, a8, a8, back, "The Bomb", keep study, ok`)
	file := d.record("lessons/classic")
	assert.Equal(t, []record.Branch{{After: 2, Actions: []game.Action{"e6-f6"}}}, file.Branches)
	assert.Equal(t, []record.Drawing{{After: 2, Marks: "e6 > f6"}, {Branch: 1, After: 3, Marks: "a8"}}, file.Drawings)

	d.Restart()
	d.do("learn, learn classic, material, use, branch A, last, a8, a9, share, keep study, ok, back")
	again := d.record("lessons/classic")
	assert.Equal(t, []game.Action{"e6-f6", "a8-a9"}, again.Branches[0].Actions)
	assert.Equal(t, file.Drawings, again.Drawings)
	assert.EqualValues(t, "The Bomb", again.Title)
}

func TestAStudyOfAGameInProgressKeepsItsSecrets(t *testing.T) {
	d := start(t)
	d.do("quest, play")
	d.Restart()
	d.do(`saved games, review, share, "So far", keep study, ok`)
	d.Restart()
	d.do("learn, material, use")
	assert.False(t, d.Has("view"))
	d.do("share")
	assert.False(t, d.Has("write lesson"))
}

func TestAStagedPositionIsKeptAndShownAgain(t *testing.T) {
	d := start(t)
	d.do(`learn, learn triumph, stage, "Who is in danger?", caption, save, "Monday", keep position, ok`)
	d.Restart()
	d.do("learn, learn triumph, material, use")
	assert.Contains(t, d.Text(), "Who is in danger?")
	before := d.record("lessons/triumph")
	d.do("back, edit, deal, done, ok")
	after := d.record("lessons/triumph")
	assert.NotEqual(t, before.Setup, after.Setup)
	assert.Equal(t, []string{"Monday", "Who is in danger?"}, []string{string(after.Title), string(after.Caption)})
}

func TestAFaultyFileSaysWhereAndWhyAndIsLeftAsItIs(t *testing.T) {
	for _, fault := range []struct{ shelf, file, text, cause string }{
		{"material", "lessons/quest/a.toml", "game = \"quest\"\n[[steps]]\nsay = \"Hi\"\nmarks = \"a4 > z9\"\n", `a.toml:2: step 1: marks: "z9" is not a place`},
		{"material", "lessons/quest/a.toml", "game = \"quest\"\n[[steps]]\nsay = \"Hi\"\nanswer = \"Yes\"\n", "a.toml:2: step 1: a question needs say, answer and wrong"},
		{"material", "lessons/quest/a.toml", "game = \"quest\"\n[[branches]]\nactions = [\"a4\"]\n", `a.toml:2: branches: "a4" cannot be played`},
		{"material", "lessons/quest/a.toml", "game = \"quest\"\n[[drawings]]\nafter = 3\n", "a.toml:2: drawings: after"},
		{"course, courses, item 3", "courses/quest/a.toml", "game = \"quest\"\n[[lessons]]\nbuilt_in = \"x\"\n", "a.toml:2: lessons: built_in"},
		{"tournaments", "tournaments/quest/a.toml", "game = \"quest\"\nsystem = \"swiss\"\nplayers = [\"Ann\"]\n", "a.toml:3: players: a tournament needs at least 3"},
	} {
		d := start(t)
		path := d.write(fault.file, fault.text)
		d.do("learn, " + fault.shelf + ", use")
		assert.Contains(t, d.Text(), fault.cause)
		d.Desktop.Path = path
		d.do("ok, import")
		assert.Contains(t, d.Text(), fault.cause)
		_, text := d.only(filepath.Dir(fault.file))
		assert.Equal(t, fault.text, text)
	}
}

func TestSheChoosesAWorksheetsQuestions(t *testing.T) {
	d := start(t)
	d.Desktop.Path = filepath.Join(d.dir, "sheet.pdf")
	d.do("learn, learn classic, stage, worksheet, print, ok")
	usual, err := os.ReadFile(d.Desktop.Path)
	require.NoError(t, err)
	d.do("worksheet, question 6")
	assert.Contains(t, d.Text(), "The sheet is full")
	d.do("ok, question 1, question 6, print, replace, replace, ok")
	chosen, err := os.ReadFile(d.Desktop.Path)
	require.NoError(t, err)
	assert.NotEqual(t, usual, chosen)
}

func TestALessonKeepsItsRollsWhenItsPositionIsChanged(t *testing.T) {
	d := start(t)
	d.do(`learn, material, new, done, die, "Monday", save, ok`)
	before := d.record("lessons/quest")
	d.do("restage, deal, done, save, ok")
	after := d.record("lessons/quest")
	assert.NotEqual(t, before.Setup, after.Setup)
	assert.Equal(t, before.Seed, after.Seed)
}

func TestAChangedPositionStaysOpenUntilItIsSaved(t *testing.T) {
	d := start(t)
	d.do(`learn, learn triumph, stage, save, "Monday", keep position, ok, back, material, edit, deal`)
	before := d.record("lessons/triumph")
	d.App.Settings.ChildLock = true
	d.do("done, back")
	d.App.Settings.ChildLock = false
	d.do("done, ok")
	assert.NotEqual(t, before.Setup, d.record("lessons/triumph").Setup)
	assert.True(t, d.Has("use"))
}

func TestAnotherProgramsRecordIsNotWrittenOver(t *testing.T) {
	d := start(t)
	d.Desktop.Path = "../../../../game/record/testdata/gravon-classicfree.xml"
	d.do("learn, learn classic, material, import")
	assert.True(t, d.Has("use"))
	assert.False(t, d.Has("rename"))
}
