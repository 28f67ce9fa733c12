package voice

import (
	"strings"
	"unicode"
)

// plain reduces text to one line that no speech program takes for a command.
// Even on stdin, say and espeak-ng obey [[...]], espeak-ng obeys control
// characters, spd-say obeys a line that starts with !-!, and some voices obey <tags> or \tags\.
func plain(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == unicode.ReplacementChar || strings.ContainsRune(`[]<>\`, r) {
			return ' '
		}
		return r
	}, text)
	text = strings.ReplaceAll(text, "!-!", " ")
	return strings.Join(strings.Fields(text), " ")
}
