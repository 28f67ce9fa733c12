// Package announce owns what the window says aloud: it plays effects and tunes, and
// speaks captions, as far as the settings allow.
package announce

import (
	"time"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Speaker plays effects without blocking.
type Speaker interface {
	Play(sound.Effect)
	Problem() error
}

// Voice speaks without blocking; Say interrupts.
type Voice interface {
	Say(text string, language words.Language)
	Stop()
	Speaking() bool
	Problem() error
}

// Announcer is the one way to the speaker and the voice.
type Announcer struct {
	Speaker  Speaker
	Voice    Voice
	Mixer    func(Mix) // sets their volumes and the tune, without blocking
	Clock    widgets.Clock
	Settings *settings.Settings

	saidAt      time.Duration
	cancelNext  func()
	tune        sound.Tune // the one asked for, whether or not music is on
	cancelRemix func()
}

// Play sounds an effect.
func (a *Announcer) Play(effect sound.Effect) {
	if a.Settings.Effects && effect != sound.Silence {
		a.Speaker.Play(effect)
	}
}

// Say speaks at once, over whatever was being said.
func (a *Announcer) Say(text string) {
	a.Hush()
	if a.Settings.Narrator && text != "" {
		a.saidAt = a.Clock.Now()
		a.speak(text)
	}
}

// Name says what the pointer or the focus rests on. It gives way to any sentence, and is waited for by nothing.
func (a *Announcer) Name(text string) {
	if a.Settings.Narrator && !a.Speaking() && a.cancelNext == nil {
		a.saidAt = -patience
		a.speak(text)
	}
}

const patience = 4 * time.Second

// Speaking reports whether a sentence is worth waiting for. None is for long: a voice can hang.
func (a *Announcer) Speaking() bool {
	return a.Voice.Speaking() && a.Clock.Now() < a.saidAt+patience
}

// SayNext speaks when the present sentence is over, unless Say or Hush comes first.
func (a *Announcer) SayNext(text string) {
	const poll = 100 * time.Millisecond
	if !a.Speaking() {
		a.Say(text)
		return
	}
	a.forgetNext()
	a.cancelNext = a.Clock.After(poll, func() { a.SayNext(text) })
}

// Hush stops the voice.
func (a *Announcer) Hush() {
	a.forgetNext()
	a.Voice.Stop()
}

func (a *Announcer) forgetNext() {
	if a.cancelNext != nil {
		a.cancelNext()
		a.cancelNext = nil
	}
}
