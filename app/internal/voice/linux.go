package voice

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/text/language"

	"dinotable/app/internal/words"
)

// fallbacks is engines, the best first. Each speaks only if those before it could not.
type fallbacks []engine

func (f fallbacks) say(ctx context.Context, u utterance) error {
	var failure error = errNoVoice
	for _, engine := range f {
		err := engine.say(ctx, u)
		if err == nil || ctx.Err() != nil {
			return err
		}
		if !errors.Is(err, errNoVoice) {
			failure = err
		}
	}
	return failure
}

// linuxEngines lists those that are installed, the least robotic first.
func (c computer) linuxEngines() (engines fallbacks) {
	if path, players := c.find("pico2wave"), c.wavePlayers(); path != "" && len(players) > 0 {
		engines = append(engines, pico{path, players, c.locales})
	}
	if path := c.find("espeak-ng"); path != "" {
		if voices := c.mbrolaVoices(); len(voices) > 0 {
			engines = append(engines, mbrola(path, voices, c.locales))
		}
		engines = append(engines, espeak(path))
	} else if path := c.find("spd-say"); path != "" {
		engines = append(engines, dispatcher{connect: dispatcherStartedBy(path)})
	}
	return engines
}

func espeak(path string) program {
	return program{complaint: "error:", speak: func(_ context.Context, u utterance) ([]string, error) {
		return append(espeakCommand(path, string(cmp.Or(u.language, words.English)), u.gain), "-p", "60"), nil
	}}
}

// mbrola is espeak-ng with a recorded voice, which keeps its own pitch.
func mbrola(path string, voices []voice, locales func() words.Locales) program {
	return program{complaint: "error:", speak: func(_ context.Context, u utterance) ([]string, error) {
		chosen, err := nearest(voices, u.language, locales())
		return espeakCommand(path, "mb-"+chosen.name, u.gain), err
	}}
}

func espeakCommand(path, voice string, gain float64) []string {
	const loudest = 80 // its usual 100 peaks at full scale, and would clip over an effect
	amplitude := strconv.Itoa(int(math.Round(loudest * gain)))
	return []string{path, "--stdin", "-v", voice, "-b", "1", "-s", "150", "-a", amplitude} // -b 1 is UTF-8
}

// mbrolaNames leaves out nl1, which can only say numbers.
var mbrolaNames = []struct {
	accent string
	names  []string
}{
	{"en-US", []string{"us1", "us2", "us3"}},
	{"en-GB", []string{"en1"}},
	{"de-DE", []string{"de7", "de6", "de5", "de4", "de3", "de2", "de1", "de8"}},
	{"nl-NL", []string{"nl2", "nl3"}},
	{"es-ES", []string{"es3", "es4", "es1", "es2"}},
	{"es-MX", []string{"mx1", "mx2"}},
	{"es-VE", []string{"vz1"}},
}

// mbrolaVoices looks where espeak-ng does. Its own list names them all, installed or not.
func (c computer) mbrolaVoices() (installed []voice) {
	const dir = "/usr/share/mbrola"
	if c.find("mbrola") == "" {
		return nil
	}
	for _, group := range mbrolaNames {
		for _, name := range group.names {
			if slices.ContainsFunc([]string{path.Join(dir, name), path.Join(dir, name, name), path.Join(dir, "voices", name)}, c.isFile) {
				installed = append(installed, voice{name, language.Make(group.accent)})
			}
		}
	}
	return installed
}

// pico is SVOX Pico, which only writes a sound file.
type pico struct {
	path    string
	players []string
	locales func() words.Locales
}

var picoVoices = []voice{
	{"en-US", language.AmericanEnglish},
	{"en-GB", language.BritishEnglish},
	{"de-DE", language.Make("de-DE")},
	{"es-ES", language.EuropeanSpanish},
}

// wavePlayers lists all that are installed, since one may be there without its sound server.
func (c computer) wavePlayers() (players []string) {
	for _, name := range []string{"paplay", "pw-play", "aplay"} {
		if path := c.find(name); path != "" {
			players = append(players, path)
		}
	}
	return players
}

func (p pico) say(ctx context.Context, u utterance) error {
	chosen, err := nearest(picoVoices, u.language, p.locales())
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "dinotable-speech-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	wave := filepath.Join(dir, "sentence.wav")
	if err := feed(ctx, []string{p.path, "--lang", chosen.name, "--wave", wave}, u.text).Run(); err != nil {
		return err
	}
	if err := soften(wave, u.gain); err != nil {
		return err
	}
	for _, player := range p.players {
		if err = command(ctx, []string{player, wave}).Run(); err == nil {
			break
		}
	}
	return err
}
