package record

import (
	"fmt"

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
