package record

import (
	"fmt"
	"strings"

	"dinotable/game/match"
)

// Limits on a TOML file's shape, far above what any real one needs.
const (
	maxDepth = 16
	maxKeys  = 5_000
	maxItems = match.MaxActions + 20_000
)

// checkShape refuses, in one quick pass, the files on which the TOML parser
// would spend seconds or gigabytes.
func checkShape(text string) (line int, reason string) {
	var depth, dots, keys, items int
	for i := 0; i < len(text) && reason == ""; i++ {
		switch text[i] {
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case '"', '\'':
			i += quotedLength(text[i:]) - 1
		case '[', '{':
			depth++
			keys++
		case ']', '}':
			depth = max(0, depth-1)
		case '.':
			dots++
		case '=':
			keys++
		case ',':
			items, dots = items+1, 0
		case '\n':
			dots = 0
		}
		switch {
		case depth > maxDepth || dots > maxDepth:
			reason = fmt.Sprintf("lists, tables and keys nest deeper than the limit of %d", maxDepth)
		case keys > maxKeys:
			reason = fmt.Sprintf("it has more than the limit of %d keys, lists and tables", maxKeys)
		case items > maxItems:
			reason = fmt.Sprintf("its lists are too long; the limit is %d actions", match.MaxActions)
		default:
			continue
		}
		line = 1 + strings.Count(text[:i], "\n")
	}
	return line, reason
}

// quotedLength measures the TOML string that the text opens with.
func quotedLength(text string) int {
	quote := text[:1]
	if strings.HasPrefix(text, quote+quote+quote) {
		quote = text[:3]
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote[0] == '"':
			i++
		case text[i] == '\n' && len(quote) == 1:
			return i
		case strings.HasPrefix(text[i:], quote):
			// A many-lined string may end in quotes of its own.
			for len(quote) == 3 && strings.HasPrefix(text[i+1:], quote) {
				i++
			}
			return i + len(quote)
		}
	}
	return len(text)
}
