package voice

import (
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func installed(names ...string) func(string) (string, error) {
	return func(name string) (string, error) {
		if slices.Contains(names, name) {
			return "/bin/" + name, nil
		}
		return "", exec.ErrNotFound
	}
}

func TestEachSystemUsesItsOwnSpeech(t *testing.T) {
	everything := installed("say", "powershell.exe", "espeak-ng", "spd-say")
	for goos, want := range map[string][]string{
		"darwin":  {"/bin/say", "-r", "160", "-f", "-"},
		"windows": {"/bin/powershell.exe", "-NoProfile", "-NonInteractive", "-Command", sapiScript},
		"linux":   {"/bin/espeak-ng", "--stdin", "-b", "1", "-s", "150", "-p", "60"},
	} {
		p, err := choose(goos, everything)
		require.NoError(t, err, goos)
		assert.Equal(t, want, p.speak, goos)
		assert.Empty(t, p.hush, goos)
	}
}

func TestLinuxFallsBackOnSpeechDispatcherWhichMustBeHushed(t *testing.T) {
	p, err := choose("linux", installed("spd-say"))
	require.NoError(t, err)
	assert.Equal(t, []string{"/bin/spd-say", "--pipe-mode", "--wait", "--rate", "-15"}, p.speak)
	assert.Equal(t, []string{"/bin/spd-say", "--cancel"}, p.hush)
}

func TestAMissingProgramIsNamed(t *testing.T) {
	for goos, want := range map[string]string{"darwin": `"say"`, "windows": "PowerShell", "linux": "Install espeak-ng"} {
		_, err := choose(goos, installed())
		assert.ErrorContains(t, err, want, goos)
	}
}

func TestTheWindowsScriptHasNothingThatACommandLineWouldMangle(t *testing.T) {
	assert.NotRegexp(t, `["\\\n]|[^[:ascii:]]`, sapiScript)
}
