package tomlfile

import (
	"fmt"
	"iter"
	"strings"

	"dinotable/game/match"
)

// unquoted visits the offsets of TOML text that are in no string and no comment.
func unquoted(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < len(text); i++ {
			switch text[i] {
			case '#':
				comment, _, _ := strings.Cut(text[i:], "\n")
				i += len(comment) - 1
			case '"', '\'':
				i += quotedLength(text[i:]) - 1
			default:
				if !yield(i) {
					return
				}
			}
		}
	}
}

// keyOffsets finds each key's "=" and each heading's "[", which the library's
// Keys lists in the same order.
func keyOffsets(text string) (offsets []int) {
	depth, inValue := 0, false
	for i := range unquoted(text) {
		switch text[i] {
		case '=':
			offsets, inValue = append(offsets, i), true
		case '[', '{':
			if depth++; depth == 1 && !inValue {
				offsets = append(offsets, i)
			}
		case ']', '}':
			depth--
		case '\n':
			inValue = false
		}
	}
	return offsets
}

// valueAt returns the text from the value that follows an "=".
func valueAt(text string, equals int) string { return strings.TrimLeft(text[equals+1:], " \t") }

func manyLined(value string) bool {
	return strings.HasPrefix(value, `"""`) || strings.HasPrefix(value, "'''")
}

// LineAt finds the line, from 1, of an offset.
func LineAt(text string, offset int) int {
	return 1 + strings.Count(text[:max(0, min(offset, len(text)))], "\n")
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
