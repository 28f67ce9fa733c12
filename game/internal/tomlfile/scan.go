package tomlfile

import (
	"iter"
	"strings"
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
