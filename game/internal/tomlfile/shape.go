package tomlfile

import (
	"fmt"
	"strings"

	"dinotable/game/match"
)

// Limits on a TOML file's shape, far above what any real one needs.
const (
	MaxDepth = 16
	MaxKeys  = 5_000
	maxItems = match.MaxActions + 20_000
	maxKey   = 200    // bytes in a dotted key: the parser copies a heading for each key under it
	MaxWord  = 10_000 // bytes in one string, key or number
)

// checkShape refuses, in one quick pass, the files on which the TOML parser
// would spend seconds or gigabytes.
func checkShape(text string) (line int, reason string) {
	if at, found := longWord(text); found {
		return LineAt(text, at), fmt.Sprintf("a text, key or number is longer than the limit of %d bytes", MaxWord)
	}
	var depth, dots, keys, items, keyStart int
	inValue := false
	for i := range unquoted(text) {
		endsKey := text[i] == '=' || (text[i] == ']' && !inValue)
		if endsKey && len(strings.TrimSpace(text[keyStart:i])) > maxKey {
			return LineAt(text, i), fmt.Sprintf("a key is longer than the limit of %d bytes", maxKey)
		}
		switch text[i] {
		case '[', '{':
			depth, keyStart = depth+1, i
			keys++
		case ']', '}':
			depth, keyStart = max(0, depth-1), i
		case '.':
			dots++
		case '=':
			keys, inValue, keyStart = keys+1, true, i
		case ',':
			items, dots, keyStart = items+1, 0, i
		case '\n':
			dots, keyStart, inValue = 0, i, inValue && depth > 0
		}
		switch {
		case depth > MaxDepth || dots > MaxDepth:
			reason = fmt.Sprintf("lists, tables and keys nest deeper than the limit of %d", MaxDepth)
		case keys > MaxKeys:
			reason = fmt.Sprintf("it has more than the limit of %d keys, lists and tables", MaxKeys)
		case items > maxItems:
			reason = fmt.Sprintf("its lists are too long; the limit is %d actions", match.MaxActions)
		default:
			continue
		}
		return LineAt(text, i), reason
	}
	return 0, ""
}

// longWord finds a string, key or number that is past MaxWord.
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
		if i-start >= MaxWord {
			return start, true
		}
	}
	return 0, false
}
