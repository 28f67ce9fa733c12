package announce

import (
	"time"

	"dinotable/app/internal/sound"
)

// Mix is how loud each kind of sound is, as a share of its full amplitude, and the tune that plays, if any.
type Mix struct {
	Effects, Narrator, Music float64
	Tune                     sound.Tune
}

// underVoice is what is left of the music while the narrator speaks.
const underVoice = 0.45

// Accompany asks for a tune, which plays whenever the settings have music on. Zero asks for none.
func (a *Announcer) Accompany(tune sound.Tune) {
	a.tune = tune
	a.Remix()
}

// Remix brings what is heard in line with the settings, after they have changed.
func (a *Announcer) Remix() {
	const poll = 250 * time.Millisecond
	if a.cancelRemix != nil {
		a.cancelRemix()
		a.cancelRemix = nil
	}
	mix := Mix{Effects: a.Settings.EffectsVolume.Gain(), Narrator: a.Settings.NarratorVolume.Gain()}
	if a.playsMusic() {
		mix.Tune, mix.Music = a.tune, a.Settings.MusicVolume.Gain()
		if a.Voice.Speaking() {
			mix.Music *= underVoice
			a.cancelRemix = a.Clock.After(poll, a.Remix)
		}
	}
	a.Mixer(mix)
}

func (a *Announcer) playsMusic() bool { return a.Settings.Music && a.tune != 0 }

// speak starts the voice, and has the music make way for it.
func (a *Announcer) speak(text string) {
	a.Voice.Say(text, a.Settings.Words)
	if a.playsMusic() {
		a.Remix()
	}
}
