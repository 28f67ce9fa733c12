package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

func TestATuneWaitsUntilMusicIsChosenAndThenFollowsTheSettings(t *testing.T) {
	d := startUnpainted(t)
	d.App.Announcer.Accompany(sound.March)
	assert.Equal(t, announce.Mix{Effects: 1, Narrator: 1}, d.Mix)

	d.App.Settings.Music = true
	d.App.Announcer.Remix()
	assert.Equal(t, announce.Mix{Effects: 1, Narrator: 1, Music: 0.45, Tune: sound.March}, d.Mix)

	d.App.Announcer.Accompany(0)
	assert.Zero(t, d.Mix.Tune)
}

func TestEachVolumeIsHeardAsItIsChosen(t *testing.T) {
	d := startUnpainted(t)
	d.Click("settings")
	d.Heard = nil
	d.Click("Sounds Quiet", "Narrator Medium", "Music Loud")
	assert.Equal(t, []string{fmt.Sprint("effect ", sound.Match), "This is how loud I talk."}, d.Heard)
	assert.Equal(t, announce.Mix{Effects: 0.2, Narrator: 0.45, Music: 1, Tune: sound.Stroll}, d.Mix)

	d.Heard = nil
	d.Click("Sounds Off", "Narrator Off", "Music Off")
	assert.Empty(t, d.Heard)
	assert.Zero(t, d.Mix.Tune)

	d.Click("Music Quiet", "back")
	assert.Zero(t, d.Mix.Tune, "the home screen has no tune")
}

func TestVolumesHoldAfterARestart(t *testing.T) {
	dir, machine := t.TempDir(), uitest.Machine{Unpainted: true}
	d := machine.Start(dir, small, 1)
	d.Click("settings", "Sounds Medium", "Music Quiet", "Narrator Quiet")
	d.Close()

	d = machine.Start(dir, small, 1)
	defer d.Close()
	d.App.Announcer.Accompany(sound.Lagoon)
	assert.Equal(t, announce.Mix{Effects: 0.45, Narrator: 0.2, Music: 0.2, Tune: sound.Lagoon}, d.Mix)
}

func TestMusicMakesWayForTheNarrator(t *testing.T) {
	d := startUnpainted(t)
	d.SentenceTakes = 2 * time.Second
	d.Click("settings", "Music Loud", "Narrator Loud")
	d.Wait(time.Second)
	assert.Less(t, d.Mix.Music, 0.5)
	d.Wait(1500 * time.Millisecond)
	assert.InDelta(t, 1, d.Mix.Music, 0)
}

func TestEveryTabOfTheSettingsFitsAndNamesItsButtons(t *testing.T) {
	for _, language := range words.Languages() {
		d := uitest.Machine{Language: language, Unpainted: true}.Start(t.TempDir(), small, 1)
		d.Trouble = words.Problem("sound.no_voice") // from both the speaker and the voice: the longest note
		d.Click("quest", "play", "settings")
		for _, size := range []fyne.Size{small, {Width: 1366, Height: 768}, {Width: 390, Height: 844}, {Width: 768, Height: 1024}} {
			d.Window.Resize(size)
			d.Wait(time.Second)
			for _, tab := range d.Stage.Frame().Spots {
				if strings.HasPrefix(string(tab.Name), "settings tab ") {
					d.Click(tab.Name)
					checkSettingsTab(t, d.Stage.Frame(), fmt.Sprint(language, size, tab.Name))
				}
			}
		}
		d.Close()
	}
}

func checkSettingsTab(t *testing.T, f *widgets.Frame, where string) {
	t.Helper()
	for _, sprite := range f.Sprites {
		if text := sprite.Lettering(); text.Text != "" {
			assert.True(t, text.Whole && text.Size >= 14.5, "%s: %+v", where, text)
		}
	}
	named := map[string]bool{}
	for _, spot := range f.Spots {
		if spot.Unseen || spot.Name == "back" {
			continue
		}
		require.NotEmpty(t, spot.Says, "%s: %s", where, spot.Name)
		assert.False(t, named[spot.Says], "%s: two are called %q", where, spot.Says)
		assert.GreaterOrEqual(t, min(spot.Area.W, spot.Area.H), float32(52), "%s: %s", where, spot.Name)
		assert.True(t, f.Bounds.Contains(spot.Area.At(1, 1)), "%s: %s", where, spot.Name)
		named[spot.Says] = true
	}
}

func TestTurningAPhoneKeepsEverySettingInReach(t *testing.T) {
	d := uitest.Machine{Unpainted: true}.Start(t.TempDir(), fyne.NewSize(390, 844), 1)
	defer d.Close()
	d.Click("settings", "settings tab more")
	require.True(t, d.Has("language nl"))
	d.Window.Resize(small)
	d.Wait(time.Second)
	assert.True(t, d.Has("language nl"))
	assert.False(t, d.Has("settings tab more"))
}
