package menu

import (
	"strings"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/widgets"
)

// channel is one kind of sound, with its own switch and volume.
type channel struct {
	subject
	spot   string
	on     *bool
	volume *settings.Volume
	sample func() // lets it be heard
}

// volumeSteps are the buttons of a channel. The one with no volume switches it off.
var volumeSteps = []struct {
	volume settings.Volume
	spot   string
	icon   assets.Picture
	name   words.Key
}{
	{"", "Off", "ui-volume-off", "settings.volume.off"},
	{settings.Quiet, "Quiet", "ui-volume-quiet", "settings.volume.quiet"},
	{settings.Medium, "Medium", "ui-volume-medium", "settings.volume.medium"},
	{settings.Loud, "Loud", "ui-volume-loud", "settings.volume.loud"},
}

func (s *settingsPage) drawSound(f *widgets.Frame, at widgets.Rect) {
	drawNote(f, at.CutBottom(screen.ByShape[float32](f, 64, 128)), s.silence(), s.Say("settings.try"))
	at.CutBottom(settingsGap)
	chosen, heard := s.Settings, s.Announcer
	drawSettingRows(f, at, 1, []settingRow{
		s.volumeRow(channel{
			subject{"trex", "ui.setting.sounds", "settings.about.sounds"},
			"Sounds", &chosen.Effects, &chosen.EffectsVolume, func() { heard.Play(sound.Match) },
		}),
		s.volumeRow(channel{
			subject{"ui-music", "settings.music", "settings.about.music"},
			"Music", &chosen.Music, &chosen.MusicVolume, func() { heard.Accompany(sound.Stroll) },
		}),
		s.volumeRow(channel{
			subject{"avatar-owl", "ui.setting.narrator", "settings.about.narrator"},
			"Narrator", &chosen.Narrator, &chosen.NarratorVolume, func() { heard.Say(s.Say("settings.sample")) },
		}),
	})
}

// volumeRow has buttons that do not click: what they play is the answer.
func (s *settingsPage) volumeRow(c channel) settingRow {
	row := s.emptyRow(c.subject)
	var current settings.Volume
	if *c.on {
		current = *c.volume
	}
	for _, step := range volumeSteps {
		button := widgets.Option(widgets.SpotName(c.spot+" "+step.spot), step.icon, "", step.volume == current, func() {
			if *c.on = step.volume != ""; *c.on {
				*c.volume = step.volume
			}
			s.changed()
			c.sample()
		})
		button.Says = s.spoken(row.label, s.Say(step.name))
		row.buttons = append(row.buttons, button)
	}
	return row
}

// silence says why nothing can be heard, and is empty while all is well.
func (s *settingsPage) silence() string {
	var reasons []string
	for _, err := range []error{s.Announcer.Speaker.Problem(), s.Announcer.Voice.Problem()} {
		if err != nil {
			reasons = append(reasons, s.Settings.Words.Fault(err))
		}
	}
	return strings.Join(reasons, " ")
}
