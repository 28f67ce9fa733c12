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
	maxWord  = 10_000 // bytes in one string, key or number
)

// checkShape refuses, in one quick pass, the files on which the TOML parser
// would spend seconds or gigabytes.
func checkShape(text string) (line int, reason string) {
	if at, found := longWord(text); found {
		return lineAt(text, at), fmt.Sprintf("a text, key or number is longer than the limit of %d bytes", maxWord)
	}
	var depth, dots, keys, items int
	for i := range unquoted(text) {
		switch text[i] {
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
		return lineAt(text, i), reason
	}
	return 0, ""
}

// longWord finds a string, key or number that is past maxWord.
func longWord(text string) (start int, found bool) {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment)
			start = i + 1
		case '"', '\'':
			i += quotedLength(text[i:]) - 1
		case ' ', '\t', '\n', ',', '=':
			start = i + 1
		}
		if i-start >= maxWord {
			return start, true
		}
	}
	return 0, false
}
