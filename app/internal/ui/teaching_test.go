package ui_test

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/lesson"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

func tap(d *uitest.Driver, keys ...fyne.KeyName) {
	for _, key := range keys {
		d.Wait(uitest.Pause)
		d.Key(key)
		d.Settle()
	}
}

// pieces lists the pieces on the screen, ghosts aside.
func pieces(d *uitest.Driver) (all []widgets.Sprite, faceUp int) {
	for _, sprite := range d.Stage.Frame().Sprites {
		if piece, ok := sprite.Plain().(widgets.Piece); ok && sprite.Opacity == 1 {
			if all = append(all, sprite); piece.Face != "" {
				faceUp++
			}
		}
	}
	return all, faceUp
}

func TestAClickerTakesEveryLessonToItsEndWithLargeWholeCaptions(t *testing.T) {
	d := start(t)
	d.Click("learn", "learn quest", widgets.SpotName(lesson.BuiltIn(uitest.Edition(game.Quest))[0].File.Title), "present", "back")
	for _, kind := range game.Kinds() {
		d.Click(widgets.SpotName("learn " + kind))
		for _, taught := range lesson.BuiltIn(uitest.Edition(kind)) {
			d.Heard = nil
			d.Click(turnTo(d, taught))
			for presses := 0; ; presses++ {
				require.Less(t, presses, 3*len(taught.File.Steps), taught.File.Title)
				for _, sprite := range d.Stage.Frame().Sprites {
					if label, ok := sprite.Look.(widgets.Label); ok && label.Size == 30 {
						assert.GreaterOrEqual(t, sprite.Lettering().Size, float32(24), label.Text)
					}
				}
				if d.Has("finish") {
					break
				}
				tap(d, fyne.KeyPageDown)
			}
			for _, step := range taught.File.Steps {
				assert.Contains(t, d.Heard, string(step.Say), taught.File.Title)
			}
			d.Click("back")
		}
	}
	assert.Empty(t, d.Store.Entries())
}

const spyLesson = `game = "classic"
title = "Our Spy"
[start]
board = """
. . . . . . . . . bSe
. . . . . . . . . .
. . . . . . . . . .
. . . . . . . . . .
. . ~ ~ bMa . ~ ~ . .
. . ~ ~ rSp . ~ ~ . .
. . . . . . . . . .
. . . . . . . . . .
. . . . . . . . . .
rBo . . . . . . . . .
"""
[[steps]]
say = "Can the Bomb help?"
refused = "a1-a2"
[[steps]]
say = "Attack!"
try = "e5-e6"
ask = true
then = "The Marshal is gone."`

func TestATeachersOwnLessonRefusesAsksAndPraises(t *testing.T) {
	d := open(t, spyLesson)
	d.Click("a1", "a2")
	assert.Contains(t, d.Text(), "Bombs and the Flag never move.")
	d.Click("next", "e5", "e6")
	d.Settle()
	assert.Contains(t, d.Text(), "Who wins?")
	assert.False(t, shows(d, widgets.Picture{Name: "crown"}))
	d.Click("attacker")
	d.Settle()
	assert.Contains(t, d.Text(), "You were right! The Marshal is gone.")
}

func TestABrokenLessonSaysWhichStep(t *testing.T) {
	d := open(t, strings.Replace(spyLesson, "e5-e6", "e5-e7", 1))
	assert.Regexp(t, "can't open that file.*step 2", d.Text())
}

func TestAPupilsIdeaIsABranchThatLeavesTheLessonIntact(t *testing.T) {
	d := open(t, spyLesson)
	tap(d, fyne.KeyRight, fyne.KeyRight)
	before, _ := pieces(d)
	tap(d, fyne.KeyUp, fyne.KeyUp) // onto the board, where the arrow keys steer
	keyboard{d}.Enter("e5", "f5")
	d.Settle()
	assert.Contains(t, d.Text(), "your own idea")
	moved, _ := pieces(d)
	assert.NotEqual(t, before, moved)

	tap(d, fyne.KeyPageUp)
	back, _ := pieces(d)
	assert.Equal(t, before, back)
	assert.Contains(t, d.Text(), "Attack!")
	tap(d, fyne.KeyHome)
	assert.Contains(t, d.Text(), "Can the Bomb help?")
}

func TestWhyAfterABattleOpensItsLessonAndComesBack(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, "", "", "e5=rSp e6=bMa j9=bSe"))
	d.Click("e5", "e6")
	d.Settle()
	d.Click("why battle")
	assert.Contains(t, d.Text(), "Spy attacks Marshal")
	d.Click("next", "back")
	assert.Contains(t, d.Text(), "Blue, choose a piece")
	assert.Equal(t, []game.Action{"e5-e6"}, actions(d))
}

// finished is the classic twin game, played to its end.
func finished() string {
	return `actions = ["e4-e5", "j9-j8", "e5-e6", "h8-h7", "e6-e7"]` + "\n" + twinGames["classic"].file(record.Peek, 0)
}

func TestAReviewGoesByListSliderAndKeys(t *testing.T) {
	d := open(t, finished())
	d.Click("move 3")
	assert.Contains(t, d.Text(), "Move 3 of 5")
	tap(d, fyne.KeyLeft, fyne.KeyPageUp, fyne.KeyRight)
	assert.Contains(t, d.Text(), "Move 2 of 5")

	d.Wait(uitest.Pause)
	slider := d.Spot("slider").Area
	d.Stroke(slider.At(0.02, 0.5), slider.At(0.98, 0.5), desktop.MouseButtonPrimary)
	assert.Contains(t, d.Text(), "Red wins!")
}

func TestOneKeyCyclesWhatEachPlayerKnewAgainstTheTruth(t *testing.T) {
	d := open(t, finished())
	d.Click("move 3") // the Marshal has been seen
	var shown []int
	for range 4 {
		tap(d, fyne.KeyV)
		_, faceUp := pieces(d)
		shown = append(shown, faceUp)
	}
	assert.Equal(t, []int{3, 4 + 1, 1, 7}, shown)
}

func TestABranchInAReviewLeavesTheGameAsItWas(t *testing.T) {
	d := open(t, finished())
	d.Click("move 2", "b2", "b6")
	d.Settle()
	assert.Contains(t, d.Text(), "Move 3 of 3")
	d.Click("the game", "last")
	assert.Contains(t, d.Text(), "Red wins!")
	d.Click("branch A", "last")
	assert.Contains(t, d.Text(), "Red: b2 to b6.")
	assert.Empty(t, d.Store.Entries())
}

func TestArrowsAndCirclesStayWithTheirMove(t *testing.T) {
	d := open(t, finished())
	d.Click("pen")
	count := func() int { return len(d.Stage.Frame().Sprites) }
	bare := count()
	d.Drag("e4", "e7")
	d.Click("a1", "a1")
	assert.Equal(t, bare+2, count())
	d.Click("move 1", "first")
	assert.Equal(t, bare+2, count())
	d.Drag("e4", "e7")
	assert.Equal(t, bare+1, count())
}

func TestAnUnfinishedGameIsReviewedOnlyAsEveryoneKnowsIt(t *testing.T) {
	var seen [2][]widgets.Sprite
	for twin := range seen {
		d := open(t, twinGames["classic"].file(record.Peek, twin))
		d.Click("e4", "e5", "home", "saved games", "review")
		tap(d, fyne.KeyV, fyne.KeyRight)
		seen[twin], _ = pieces(d)
		assert.False(t, d.Has("e6"), "a branch could start a battle, and show a rank")
		d.Click("share")
		assert.False(t, d.Has("edit") || d.Has("worksheet"))
	}
	assert.Equal(t, seen[0], seen[1])
}

func TestTwoComputersAreWatchedAtAChosenSpeed(t *testing.T) {
	for _, kind := range game.Kinds() {
		var reached []int
		for _, speed := range (spots{"slow", "fast"}) {
			d := start(t)
			d.Click("learn", widgets.SpotName("learn "+kind), "watch", speed)
			d.Wait(20 * time.Second)
			var move int
			_, count, _ := strings.Cut(d.Text(), "Move ")
			_, err := fmt.Sscan(count, &move)
			require.NoError(t, err)
			reached = append(reached, move)
		}
		assert.Greater(t, 2*reached[1], 3*reached[0], kind)
	}
}

func TestPresenterModeIsBlackOnWhiteWithCoordinates(t *testing.T) {
	d := open(t, finished())
	tap(d, fyne.KeyP)
	assert.Equal(t, theme.Projector, d.Stage.Frame().Palette)
	assert.True(t, shows(d, widgets.Badge{Text: "j", Fill: theme.White, Ink: theme.Projector.Ink}))
	assert.False(t, d.Has("move 1"))
}

func TestAStagedQuestRollsWhatTheTeacherFixed(t *testing.T) {
	d := start(t)
	d.Desktop.Name, d.Desktop.Path = "Where is the T. rex?", filepath.Join(t.TempDir(), "staged.toml")
	d.Click("learn", "stage", "roll 6", "caption", "save", "as file", "ok")
	d.Open(d.Desktop.Path)
	assert.Contains(t, d.Text(), "Where is the T. rex?")
	d.Click("die")
	d.Settle()
	assert.Contains(t, d.Text(), "find a T. rex!")
}

func TestEveryGamesEditorPlaysFromItsPosition(t *testing.T) {
	for _, kind := range game.Kinds() {
		d := start(t)
		d.Click("learn", widgets.SpotName("learn "+kind), "stage", "study", "back", "play")
		d.PlayOn(math.MaxInt, d.Click)
		assert.True(t, d.Has("rematch"), kind)
	}
}

func TestSheetsAndPicturesAreWrittenFromTheWindow(t *testing.T) {
	d, dir := open(t, finished()), t.TempDir()
	written := func(name string, presses ...widgets.SpotName) []byte {
		d.Desktop.Path = filepath.Join(dir, name)
		d.Click(append(presses, "ok")...)
		data, err := os.ReadFile(d.Desktop.Path)
		require.NoError(t, err)
		return data
	}
	picture, err := png.DecodeConfig(bytes.NewReader(written("position.png", "share", "picture")))
	require.NoError(t, err)
	assert.Equal(t, 2048, picture.Width)
	assert.True(t, bytes.HasPrefix(written("class.pdf", "share", "worksheet", "print"), []byte("%PDF")))
	assert.FileExists(t, filepath.Join(dir, "class-key.pdf"))

	d.Click("back", "learn", "learn triumph")
	for _, name := range (spots{"print rules", "print chart", "print grid"}) {
		assert.True(t, bytes.HasPrefix(written(string(name)+".pdf", "sheets", name), []byte("%PDF")), name)
	}
}

func TestAMoveThatALaterStepAsksForIsStillABranch(t *testing.T) {
	d := open(t, spyLesson)
	d.Click("e5", "e6")
	d.Settle()
	assert.Contains(t, d.Text(), "your own idea")
}

// turnTo brings a lesson's button onto Learn's page, and names it.
func turnTo(d *uitest.Driver, taught *lesson.Lesson) widgets.SpotName {
	title := widgets.SpotName(taught.File.Title)
	if !d.Has(title) {
		d.Click("next page")
	}
	return title
}
