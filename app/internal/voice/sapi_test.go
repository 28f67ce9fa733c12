package voice

import (
	"cmp"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

var windowsVoices = []string{"voice 0 en-US", "voice 1 nl-BE", "voice 2 nl-NL", sapiDone}

// onWindows says "een" in Dutch, and returns once the shell has started.
func onWindows(t *testing.T) (*Narrator, switchboard, peer) {
	t.Helper()
	calls := newSwitchboard(t)
	n := newNarrator(&sapi{argv: calls.command(relay), locales: livingIn("nl-NL")}, nil)
	t.Cleanup(n.Close)
	n.Say("een", words.Dutch)
	return n, calls, calls.nextPeer()
}

func TestOnePowerShellSpeaksEverySentence(t *testing.T) {
	n, _, shell := onWindows(t)
	assert.True(t, n.Speaking(), "while it starts")
	shell.answer(sapiList, windowsVoices...)
	shell.answer("2 100 een")
	assert.True(t, n.Speaking())
	shell.tell(sapiDone)
	awaitQuiet(t, n)
	assert.False(t, n.Speaking())

	n.Say("two", words.English)
	shell.answer("0 100 two")
	n.Say("list\n$(drie)", words.Dutch)
	shell.answer(sapiInterrupt, sapiDone)
	shell.answer("2 100 list $(drie)")
	assert.True(t, n.Speaking(), "the end of one sentence is not that of the next")
	shell.tell(sapiDone)
	awaitQuiet(t, n)
	require.NoError(t, n.Problem())

	n.Close()
	shell.requireGone()
}

func TestAnInterruptionLetsPowerShellFinishStarting(t *testing.T) {
	n, _, shell := onWindows(t)
	shell.answer(sapiList, windowsVoices[:2]...)
	n.Stop()
	awaitQuiet(t, n)
	n.Say("twee", words.Dutch)
	shell.tell(windowsVoices[2:]...)
	shell.answer("2 100 twee", sapiDone)
}

func TestAWindowsVoiceThatIsAddedIsFound(t *testing.T) {
	n, _, shell := onWindows(t)
	shell.answer(sapiList, "voice 0 en-US", sapiDone)
	awaitQuiet(t, n)
	require.ErrorIs(t, n.Problem(), errNoVoice)

	n.Say("twee", words.Dutch)
	shell.answer(sapiList, windowsVoices...)
	shell.answer("2 100 twee", sapiDone)
	awaitQuiet(t, n)
	assert.NoError(t, n.Problem())
}

func TestAPowerShellThatFailsIsReportedAndReplaced(t *testing.T) {
	for name, fail := range map[string]func(peer){
		"saying so": func(shell peer) { shell.tell(sapiFailed) },
		"dying":     func(shell peer) { _ = shell.Close() },
	} {
		n, calls, shell := onWindows(t)
		shell.answer(sapiList, windowsVoices...)
		shell.answer("2 100 een")
		fail(shell)
		awaitQuiet(t, n)
		require.ErrorIs(t, n.Problem(), errFailed, name)

		n.Say("twee", words.Dutch)
		shell = calls.nextPeer()
		shell.answer(sapiList, windowsVoices...)
		shell.answer("2 100 twee", sapiDone)
		awaitQuiet(t, n)
		assert.NoError(t, n.Problem(), name)
	}
}

func TestTheWindowsScriptHasNothingThatACommandLineWouldMangle(t *testing.T) {
	argv := sapiCommand("powershell.exe")
	assert.NotRegexp(t, `["#\n]|  |[^[:ascii:]]`, argv[len(argv)-1])
}

func TestTheWindowsScriptFindsAVoiceOfTheSettingsAndSpeaksTextAsText(t *testing.T) {
	here := computer{lookPath: exec.LookPath}
	powerShell := cmp.Or(here.find("powershell.exe"), here.find("pwsh"))
	if powerShell == "" {
		t.Skip("there is no PowerShell")
	}
	fake, err := os.ReadFile(filepath.Join("testdata", "fake_sapi.ps1"))
	require.NoError(t, err)
	calls := newSwitchboard(t)
	_, port, err := net.SplitHostPort(calls.listener.Addr().String())
	require.NoError(t, err)
	t.Setenv("SAPI_PORT", port)
	argv := sapiCommand(powerShell)
	argv[len(argv)-1] = string(fake) + argv[len(argv)-1]
	n := newNarrator(&sapi{argv: argv, locales: livingIn()}, nil)
	defer n.Close()

	n.Say(`Zoë's "$(exit)"; תמר`, words.Dutch)
	ears := calls.nextPeer()
	ears.answer(`Frank 100 17 Zoë's "$(exit)"; תמר`)
	n.SetGain(0.45)
	n.Say("brief", words.English)
	ears.answer("Frank 100 3 ")
	ears.answer("Zira 45 17 brief")
	awaitQuiet(t, n)
	require.NoError(t, n.Problem())

	n.Say("fail", words.English)
	awaitQuiet(t, n)
	assert.ErrorIs(t, n.Problem(), errFailed)
}
