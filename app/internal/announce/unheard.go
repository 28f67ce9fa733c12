package announce

import (
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Silence is a Speaker and a Voice for where there is nothing to hear them with.
type Silence struct{}

// Play does nothing.
func (Silence) Play(sound.Effect) {}

// Say does nothing.
func (Silence) Say(string, words.Language) {}

// Stop does nothing.
func (Silence) Stop() {}

// Speaking is never true.
func (Silence) Speaking() bool { return false }

// Problem is always nil.
func (Silence) Problem() error { return nil }

// Unheard makes an announcer that makes no sound.
func Unheard(clock widgets.Clock, chosen *settings.Settings) *Announcer {
	return &Announcer{Speaker: Silence{}, Voice: Silence{}, Mixer: func(Mix) {}, Clock: clock, Settings: chosen}
}
