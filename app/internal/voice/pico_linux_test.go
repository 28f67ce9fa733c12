package voice

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

func TestPicoSpeaksWhenItIsInstalledAndLeavesNoFile(t *testing.T) {
	bin, temp := t.TempDir(), t.TempDir()
	for name, script := range map[string]string{
		"pico2wave": `read -r text; echo "pico $2: $text" >"$4"`,
		"paplay":    `exit 1`,
		"aplay":     `read -r sound <"$1"; echo "$sound" >>"$HEARD"`,
		"espeak-ng": `read -r text; echo "espeak $3: $text" >>"$HEARD"`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o700))
	}
	for name, value := range map[string]string{"PATH": bin, "TMPDIR": temp, "HEARD": filepath.Join(bin, "heard"), "LC_ALL": "en_GB.UTF-8", "LANGUAGE": ""} {
		t.Setenv(name, value)
	}
	n := New()
	defer n.Close()
	for _, language := range words.Languages() {
		n.Say("--help $(Zoë)", language)
		awaitQuiet(t, n)
		require.NoError(t, n.Problem())
	}
	heard, err := os.ReadFile(os.Getenv("HEARD"))
	require.NoError(t, err)
	assert.Equal(t, "pico en-GB: --help $(Zoë)\npico de-DE: --help $(Zoë)\nespeak nl: --help $(Zoë)\npico es-ES: --help $(Zoë)\n", string(heard))
	left, err := os.ReadDir(temp)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestPicosFileIsTurnedDownBeforeItIsPlayed(t *testing.T) {
	const header = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x80\x3e\x00\x00\x00\x7d\x00\x00\x02\x00\x10\x00data\x04\x00\x00\x00"
	dir := t.TempDir()
	t.Chdir(dir)
	for name, content := range map[string]string{
		"spoken":    header + "\x00\x40\x00\x80", // half of the highest, and the lowest
		"pico2wave": "#!/bin/sh\ncp spoken \"$4\"",
		"aplay":     "#!/bin/sh\ncp \"$1\" heard",
	} {
		require.NoError(t, os.WriteFile(name, []byte(content), 0o700))
	}
	engine := pico{filepath.Join(dir, "pico2wave"), []string{filepath.Join(dir, "aplay")}, livingIn()}
	require.NoError(t, engine.say(t.Context(), utterance{"hello", words.English, 0.25}))
	heard, err := os.ReadFile("heard")
	require.NoError(t, err)
	assert.Equal(t, header+"\x00\x10\x00\xe0", string(heard))
}
