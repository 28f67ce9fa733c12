package voice

import (
	"context"
	"math"
	"slices"

	"golang.org/x/text/language"

	"dinotable/app/internal/words"
)

// engine is a way to speak, set a little slower than usual for young ears.
// The Narrator makes one call at a time, so none needs a lock.
type engine interface {
	// say returns once the text has been spoken, or has been silenced because ctx ended.
	say(ctx context.Context, u utterance) error
}

// utterance is a text, and how to say it.
type utterance struct {
	text     string
	language words.Language
	gain     float64 // the share of the engine's usual amplitude, up to 1
}

// percent is the gain as most engines take it.
func (u utterance) percent() int { return int(math.Round(100 * u.gain)) }

// computer is what decides the engine.
type computer struct {
	goos     string
	lookPath func(program string) (string, error)
	isFile   func(path string) bool
	locales  func() words.Locales
}

// find returns the path of a program, or "" if it is not installed.
func (c computer) find(program string) string {
	if path, err := c.lookPath(program); err == nil {
		return path
	}
	return ""
}

func (c computer) engine() (engine, error) {
	switch c.goos {
	case "darwin":
		if path := c.find("say"); path != "" {
			return program{speak: (&macSay{path: path, locales: macLocales(c.locales)}).command, script: macScript}, nil
		}
		return nil, errNoSay
	case "windows":
		if path := c.find("powershell.exe"); path != "" {
			return &sapi{argv: sapiCommand(path), locales: c.locales}, nil
		}
		return nil, errNoPowerShell
	default:
		if engines := c.linuxEngines(); len(engines) > 0 {
			return engines, nil
		}
		return nil, errNoEspeak
	}
}

const (
	errNoSay        words.Problem = "sound.no_say"
	errNoPowerShell words.Problem = "sound.no_powershell"
	errNoEspeak     words.Problem = "sound.no_espeak"
	errNoVoice      words.Problem = "sound.no_voice"
	errFailed       words.Problem = "sound.failed"
)

// voice is one that an engine offers.
type voice struct {
	name   string
	accent language.Tag
}

// nearest picks the voice of a language that sounds most like home, and the earliest of equals.
func nearest(voices []voice, spoken words.Language, locales words.Locales) (voice, error) {
	home := locales.Accent(spoken)
	voices = slices.DeleteFunc(slices.Clone(voices), func(v voice) bool { return words.Of(v.accent) != words.Of(home) })
	if len(voices) == 0 {
		return voice{}, errNoVoice
	}
	// The matcher takes the first when no region is near, so that one should be the most widely spoken.
	usual := words.Locales{}.Accent(spoken)
	if i := slices.IndexFunc(voices, func(v voice) bool { return v.accent == usual }); i > 0 {
		voices = slices.Concat(voices[i:i+1], voices[:i], voices[i+1:])
	}
	accents := make([]language.Tag, len(voices))
	for i, v := range voices {
		accents[i] = v.accent
	}
	_, best, _ := language.NewMatcher(accents).Match(home)
	return voices[best], nil
}
