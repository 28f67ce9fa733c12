// Package span owns how a player's own text sits in one of our sentences. Ours
// run from left to right. A name that does not is set between Unicode's
// invisible isolates, so that it keeps its order and leaves ours alone, even
// when the sentence is wrapped.
package span

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

const (
	openLeftToRight = '\u2066'
	openRightToLeft = '\u2067'
	openEither      = '\u2068'
	closeIsolate    = '\u2069'
)

// Span is a stretch of a line with a direction of its own. It holds no isolates.
type Span struct {
	Text        string
	RightToLeft bool
	Isolated    bool
}

// String marks the span, so that Split finds it again.
func (s Span) String() string {
	switch {
	case !s.Isolated:
		return s.Text
	case s.RightToLeft:
		return string(openRightToLeft) + s.Text + string(closeIsolate)
	}
	return string(openLeftToRight) + s.Text + string(closeIsolate)
}

// Split returns the spans of one line, which stand from left to right. Isolates
// do not nest, and the overrides that pasted text may bring along are dropped.
func Split(line string) (spans []Span) {
	var text strings.Builder
	opener := closeIsolate
	end := func(next rune) {
		if text.Len() > 0 {
			turned := opener == openRightToLeft || opener == openEither && startsRightToLeft(text.String())
			spans = append(spans, Span{text.String(), turned, opener != closeIsolate})
		}
		text.Reset()
		opener = next
	}
	for _, r := range line {
		switch {
		case isIsolate(r):
			end(r)
		case !isOverride(r):
			text.WriteRune(r)
		}
	}
	end(closeIsolate)
	return spans
}

// Isolate sets apart whatever in a text could disturb a sentence, or vanish from it.
// Text in our own alphabets is returned as it is, and so is text that has been isolated.
func Isolate(text string) string {
	const firstBeyondCyrillic = 0x0530
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= firstBeyondCyrillic }) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = ""
		for _, s := range Split(line) {
			lines[i] += s.isolated()
		}
	}
	return strings.Join(lines, "\n")
}

// isolated leaves spaces outside, where a line may break at them.
func (s Span) isolated() string {
	core := strings.TrimSpace(s.Text)
	if core == "" || !s.Isolated && !strings.ContainsFunc(core, isRightToLeft) && !onlyPictures(core) {
		return s.Text
	}
	before, after, _ := strings.Cut(s.Text, core)
	turned := s.RightToLeft || !s.Isolated && startsRightToLeft(core)
	return before + Span{core, turned, true}.String() + after
}

// Carry returns what the next line must start with when a line is broken: the isolate that is still open, if any.
func Carry(line string) string {
	at := strings.LastIndexFunc(line, isIsolate)
	if at < 0 || strings.HasPrefix(line[at:], string(closeIsolate)) {
		return ""
	}
	return line[at : at+len(string(closeIsolate))]
}

func isIsolate(r rune) bool  { return openLeftToRight <= r && r <= closeIsolate }
func isOverride(r rune) bool { return '\u202a' <= r && r <= '\u202e' }

func class(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

func isRightToLeft(r rune) bool { return class(r) == bidi.R || class(r) == bidi.AL }

func startsRightToLeft(text string) bool {
	for _, r := range text {
		if isRightToLeft(r) || class(r) == bidi.L {
			return isRightToLeft(r)
		}
	}
	return false
}

// onlyPictures is true of a name such as 🦄, which a font may lack altogether.
func onlyPictures(text string) bool {
	const firstEmoji = 0x1F000
	return !strings.ContainsFunc(text, unicode.IsLetter) && strings.ContainsFunc(text, func(r rune) bool { return r >= firstEmoji })
}
