package ui_test

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

func startOnAPhone(t *testing.T, language words.Language) *uitest.Driver {
	t.Helper()
	d := uitest.Machine{Language: language, Unpainted: true}.Start(t.TempDir(), uprightWindows[0], 1)
	t.Cleanup(d.Close)
	return d
}

func TestOnAPhoneEveryPageOfRulesAndEveryLessonFits(t *testing.T) {
	for _, language := range words.Languages() {
		d := startOnAPhone(t, language)
		check := func(where any) { assert.Empty(t, flawsIn(d.Stage.Frame()), "%v in %s", where, language) }
		for _, kind := range games.All().Kinds() {
			d.Click(uitest.WayTo(kind)...)
			for _, list := range []widgets.SpotName{"rules", "house rules"} {
				d.Click(list)
				for check(kind); d.Has("next page"); check(kind) {
					d.Click("next page")
				}
				d.Click("back")
			}
			d.Click("back", "learn", widgets.SpotName("learn "+kind))
			for _, taught := range lesson.BuiltIn(uitest.Edition(kind)) {
				title := turnTo(d, taught)
				check(kind)
				d.Click(title)
				for check(title); !d.Has("finish"); check(title) {
					d.Click("next")
					d.Settle()
				}
				d.Click("back")
			}
			d.Click("back")
		}
	}
}

func TestTurningTheWindowKeepsThePlaceInTheRules(t *testing.T) {
	d := startOnAPhone(t, words.English)
	d.Click("classic", "rules", "next page", "next page")
	require.True(t, d.Has("topic 7"))
	d.Window.Resize(fyne.NewSize(1024, 768))
	d.Wait(200 * time.Millisecond)
	assert.True(t, d.Has("topic 7"))
	assert.False(t, d.Has("topic 1"))
}

func TestOnAPhoneTheEditorsPaletteGivesWayToTheTableOnceAToolIsChosen(t *testing.T) {
	d := startOnAPhone(t, words.English)
	d.Click("learn", "learn classic", "stage", "tools")
	assert.False(t, d.Has("e5"))
	d.Click("red spy")
	require.False(t, d.Has("undo"))
	d.Click("e5")
	assert.True(t, d.Has("undo"))
}

func TestOnAPhoneAReviewsMovesOpenOverTheTable(t *testing.T) {
	d := startOnAPhone(t, words.English)
	d.Click("learn", "learn triumph", "watch")
	d.Wait(time.Second)
	d.Click("run", "first")
	assert.False(t, d.Has("move 3"))
	d.Click("moves", "move 3")
	assert.Contains(t, d.Text(), "Move 3 of")
	assert.False(t, d.Has("b4"))
}

func TestAPattedDinosaurCallsAndThenRests(t *testing.T) {
	d := startUnpainted(t)
	d.Heard = nil
	d.Click("pat stegosaurus")
	assert.Equal(t, []string{fmt.Sprint("effect ", sound.VoiceOf("stegosaurus"))}, d.Heard)
	assert.True(t, d.Animating())
	d.Wait(time.Second)
	assert.False(t, d.Animating())
}
