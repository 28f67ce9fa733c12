package cli_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/games"
	"dinotable/app/internal/remote"
)

type outcome struct {
	status         int
	stdout, stderr string
	opened         []string
}

func run(args ...string) (o outcome) {
	var stdout, stderr strings.Builder
	window := func(path string, _ remote.Place) error {
		o.opened = append(o.opened, path)
		return nil
	}
	o.status = cli.Program{Editions: games.All(), Version: "1.2.3", Stdout: &stdout, Stderr: &stderr, Window: window}.Run(args)
	o.stdout, o.stderr = stdout.String(), stderr.String()
	return o
}

// output runs a command that must succeed, and print nothing else.
func output(t *testing.T, args ...string) string {
	t.Helper()
	o := run(args...)
	require.Equal(t, outcome{stdout: o.stdout}, o)
	return o.stdout
}

// complaint runs a command that must fail with one line on stderr.
func complaint(t *testing.T, args ...string) string {
	t.Helper()
	o := run(args...)
	assert.Equal(t, outcome{status: 2, stderr: o.stderr}, o, args)
	assert.Regexp(t, `^dinotable: .+\n$`, o.stderr)
	return o.stderr
}

func save(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestWithNoCommandTheWindowOpens(t *testing.T) {
	assert.Equal(t, outcome{opened: []string{""}}, run())
	assert.Equal(t, outcome{opened: []string{"our game.toml"}}, run("our game.toml"))
}

func TestAWindowThatCannotOpenIsAFailure(t *testing.T) {
	var stderr strings.Builder
	assert.Equal(t, 2, cli.Program{Editions: games.All(), Stderr: &stderr, Window: func(string, remote.Place) error { return errors.New("no display") }}.Run(nil))
	assert.Equal(t, "dinotable: no display\n", stderr.String())
}

func TestHelpNamesEachCommandAndEachHasAnExample(t *testing.T) {
	for _, command := range []string{"replay", "rules", "setup", "match", "agent", "print", "serve"} {
		assert.Contains(t, output(t, "--help"), "\n  "+command+" ")
		assert.Contains(t, output(t, command, "--help"), "Examples:\n  dinotable "+command)
	}
}

func TestVersionIsPrinted(t *testing.T) {
	assert.Equal(t, "dinotable version 1.2.3\n", output(t, "--version"))
}

func TestBadUsageGetsOneClearLine(t *testing.T) {
	for line, reason := range map[string]string{
		"replya game.toml":                     `did you mean "replay"?`,
		"REPLAY game.toml":                     "small letters",
		"--loud":                               "--loud",
		"replay":                               "takes one file",
		"replay missing.toml":                  "missing.toml: cannot be read",
		"setup":                                "takes one file",
		"rules chess":                          `"chess" is not one of`,
		"match quest --players easy":           "seats 2, not 1",
		"match magajaja --players easy":        "2, 3 or 4 players",
		"match quest --players easy,eazy":      `did you mean "easy"?`,
		"match quest --games 0":                "--games",
		"match quest --seed 12345678901234567": "--seed",
		"match quest --think 0s":               "--think",
		"match quest --set goal=3":             `--set: the key "goal"`,
		"match triumph --set quiet_limit=-1":   "below 0",
	} {
		assert.Contains(t, complaint(t, strings.Fields(line)...), reason)
	}
}
