package ui_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/widgets"
)

func wheel(d *uitest.Driver, dy float32) {
	d.Stage.Scrolled(&fyne.ScrollEvent{PointEvent: d.Mouse(d.Stage.Frame().Bounds.Centre(), 0).PointEvent, Scrolled: fyne.NewDelta(0, dy)})
	d.Wait(0)
}

func pull(d *uitest.Driver, from widgets.Point, dx, dy float32) {
	d.Wait(time.Second)
	d.Stroke(from, widgets.Point{X: from.X + dx, Y: from.Y + dy}, desktop.MouseButtonPrimary)
	d.Wait(0)
}

func TestPagesTurnByTheWheelAndByADrag(t *testing.T) {
	for _, way := range []spots{{"classic", "rules"}, {"saved games"}} {
		d := startUnpainted(t)
		for range 7 {
			d.Click("quest", "play", "home")
		}
		d.Click(way...)
		d.Wait(0)
		require.Contains(t, d.Text(), " 1/")
		for range 12 { // a touchpad's flick comes in small parts
			wheel(d, -4)
			d.Wait(20 * time.Millisecond)
		}
		require.Contains(t, d.Text(), " 2/")
		middle := d.Stage.Frame().Bounds.Centre()
		pull(d, middle, 200, 0)
		require.Contains(t, d.Text(), " 1/")
		pull(d, middle, 20, -20)
		require.Contains(t, d.Text(), " 1/", "a wobble is a click")
		pull(d, middle, 0, -200)
		require.Contains(t, d.Text(), " 2/")
		d.Wait(time.Second)
		wheel(d, 25)
		assert.Contains(t, d.Text(), " 1/")
	}
}

func TestAReviewScrollsByTheWheelAndByADragOfItsMoves(t *testing.T) {
	d := startUnpainted(t)
	d.Click("learn", "learn triumph", "watch", "run")
	for range 3 {
		wheel(d, -25)
	}
	require.Contains(t, d.Text(), "Move 3 of")
	row := d.Spot("move 3").Area
	pull(d, row.Centre(), 0, -2.5*row.H)
	assert.Contains(t, d.Text(), "Move 5 of")
}

func TestALessonStepsByTheWheelAndNothingScrollsUnderADialog(t *testing.T) {
	d := startUnpainted(t)
	d.Click("learn", "learn classic", "Spy attacks Marshal", "share")
	wheel(d, -25)
	d.Click("cancel")
	first := d.Text()
	require.Contains(t, first, d.Heard[len(d.Heard)-1])
	d.Wait(time.Second)
	wheel(d, -25)
	assert.NotEqual(t, first, d.Text())
}

func TestEscapeClosesEveryDialogAndChoosesNothing(t *testing.T) {
	for _, way := range []spots{
		{"setups"}, {"learn", "sheets"}, {"learn", "open"}, {"classic", "play", "ready", "give up"},
		{"quest", "play", "settings", "second window", "public view", "settings", "second window"},
	} {
		d := startUnpainted(t)
		d.Click(way[:len(way)-1]...)
		before, second := d.Text(), d.Desktop.Second
		d.Click(way[len(way)-1])
		require.NotEqual(t, before, d.Text(), way)
		tap(d, fyne.KeyEscape)
		assert.Equal(t, before, d.Text(), way)
		assert.Same(t, second, d.Desktop.Second)
	}
}

func TestASpokenCueWaitsForItsSentenceButNotForEver(t *testing.T) {
	lasts := func(sentence time.Duration) time.Duration {
		d := startUnpainted(t)
		d.OpenText(lastEgg)
		d.Wait(time.Minute)
		d.SentenceTakes = sentence
		d.Click("egg 3")
		began := d.Stage.Now()
		d.Settle()
		return d.Stage.Now() - began
	}
	silent, slow, stuck := lasts(0), lasts(3*time.Second), lasts(time.Hour)
	assert.Greater(t, slow, silent+time.Second)
	assert.Less(t, stuck, silent+10*time.Second)
}
