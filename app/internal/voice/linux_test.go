package voice

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

func TestMbrolaGoesBeforeEspeakForTheVoicesThatAreInstalled(t *testing.T) {
	engines := installed("linux", "espeak-ng", "spd-say", "mbrola", "/usr/share/mbrola/nl3/nl3", "/usr/share/mbrola/de1").linuxEngines()
	require.Len(t, engines, 2)
	recorded, robotic := engines[0].(program), engines[1].(program)
	assert.Equal(t, "/bin/espeak-ng --stdin -v mb-nl3 -b 1 -s 150 -a 80", commandLine(t, recorded, words.Dutch))
	assert.Contains(t, commandLine(t, recorded, words.German), "-v mb-de1 ")
	require.ErrorIs(t, recorded.say(t.Context(), utterance{"hola", words.Spanish, 1}), errNoVoice)
	assert.Equal(t, "/bin/espeak-ng --stdin -v es -b 1 -s 150 -a 80 -p 60", commandLine(t, robotic, words.Spanish))
}

func TestAnEngineThatLacksAPartIsLeftOut(t *testing.T) {
	for _, part := range []string{"pico2wave", "aplay", "mbrola", "/usr/share/mbrola/nl2"} {
		assert.Len(t, installed("linux", "espeak-ng", part).linuxEngines(), 1, part)
	}
}

func TestSpeechDispatcherStandsInForEspeak(t *testing.T) {
	engines := installed("linux", "pico2wave", "aplay", "spd-say").linuxEngines()
	require.Len(t, engines, 2)
	assert.IsType(t, pico{}, engines[0])
	assert.IsType(t, dispatcher{}, engines[1])
}

func TestTheNextEngineSpeaksAfterAFailureButNotAfterAStop(t *testing.T) {
	calls := newSwitchboard(t)
	n := newNarrator(fallbacks{program{speak: always(calls.command("best"))}, program{speak: always(calls.command("next"))}}, nil)
	defer n.Close()
	n.Say("one", words.English)
	calls.next().end("crash")
	assert.Equal(t, "next: one", calls.next().given)
	assert.True(t, n.Speaking())

	n.Say("two", words.English)
	assert.Equal(t, "best: two", calls.next().given)
	n.Say("three", words.English)
	assert.Equal(t, "best: three", calls.next().given)
	assert.NoError(t, n.Problem())
}

func TestPicoAloneHasNoDutch(t *testing.T) {
	assert.ErrorIs(t, installed("linux", "pico2wave", "aplay").linuxEngines().say(t.Context(), utterance{"hoi", words.Dutch, 1}), errNoVoice)
}

func TestTheDispatchersSocketIsWhereItsOwnClientsLook(t *testing.T) {
	for want, env := range map[string]map[string]string{
		"/cache/speech-dispatcher/speechd.sock": {},
		"/run/speech-dispatcher/speechd.sock":   {"XDG_RUNTIME_DIR": "/run", "SPEECHD_ADDRESS": "unix_socket"},
		"/our.sock":                             {"XDG_RUNTIME_DIR": "/run", "SPEECHD_ADDRESS": "unix_socket:/our.sock"},
	} {
		assert.Equal(t, want, filepath.ToSlash(dispatcherSocket(func(name string) string { return env[name] }, "/cache")))
	}
}
