package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReplayReportsALossOnTime(t *testing.T) {
	assert.Contains(t, output(t, "replay", records+"format2/classic-timed.toml"), "result:   blue wins (out of time)")
	typed := save(t, "game = 'classic'\nactions = ['timeout']")
	assert.Contains(t, output(t, "replay", typed, "--set", "clock=10", "--set", "strict=true", "--json"), `"winner":"blue","reason":"out_of_time"`)
}

func TestPrintedRulesStateFormatTwoOnlyWhenTheyNeedIt(t *testing.T) {
	assert.NotContains(t, output(t, "rules", "classic"), "format")
	printed := output(t, "rules", "classic", "--file", save(t, "game = 'classic'\n[rules]\nclock = 10"))
	assert.Regexp(t, `(?s)^format = 2\n.*\nstrict = false .*\nclock = 10 `, printed)
	assert.Equal(t, printed, output(t, "rules", "classic", "--file", save(t, printed)))
}
