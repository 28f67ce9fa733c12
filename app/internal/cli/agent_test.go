package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/games"
)

func TestTheAgentSetsUpAndMoves(t *testing.T) {
	answer := func(seed string) string {
		var stdout strings.Builder
		referee := strings.NewReader("RED rival 10 10\nSTART\n" + strings.Repeat("..........\n", 10) + "QUIT\n")
		assert.Zero(t, cli.Program{Editions: games.All(), Stdin: referee, Stdout: &stdout}.Run([]string{"agent", "--think", "1ms", "--seed", seed}))
		assert.Regexp(t, `^([1-9sBF]{10}\n){4}\d 3 DOWN( \d)?\n$`, stdout.String())
		return stdout.String()[:44]
	}
	first := answer("1")
	assert.Equal(t, first, answer("1"))
	assert.NotEqual(t, first, answer("2"))
}

func TestTheAgentRefusesBadFlags(t *testing.T) {
	for flag, value := range map[string]string{"--level": "hardest", "--think": "0s", "--cores": "-1", "--seed": "xyz"} {
		assert.Contains(t, complaint(t, "agent", flag, value), flag+":")
	}
}
