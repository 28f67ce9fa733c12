package span_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"dinotable/internal/span"
)

// marked spells the invisible marks: > and < open an isolate, ? one of either direction, | closes it, and ~ overrides.
var marked = strings.NewReplacer(">", "\u2066", "<", "\u2067", "?", "\u2068", "|", "\u2069", "~", "\u202e").Replace

func TestOnlyWhatCouldSpoilASentenceIsIsolated(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë Ж 美咲…":       "Zoë Ж 美咲…",
		"🦖 Leo":           "🦖 Leo",
		"🦄":               ">🦄|",
		"תמר!":            "<תמר!|",
		"2 ليلى":          "<2 ليلى|",
		"Bo תמר":          ">Bo תמר|",
		" תמר \nBo":       " <תמר| \nBo",
		"<תמר|, choose.":  "<תמר|, choose.",
		"שלום <תמר| wins": "<שלום| <תמר| wins",
		"~Leo":            "Leo",
		"|תמר":            "<תמר|",
		"?תמר":            "<תמר|",
	} {
		assert.Equal(t, marked(want), span.Isolate(marked(text)), "%+q", text)
	}
}

func TestNoNameReachesIntoTheSentenceAfterIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := span.Isolate(marked(rapid.StringOf(rapid.RuneFrom([]rune("aתل2 !><?|~"))).Draw(t, "name")))
		assert.Equal(t, name, span.Isolate(name))
		spans := span.Split(span.Isolate(name + ", choose."))
		last := spans[len(spans)-1]
		assert.False(t, last.Isolated)
		assert.Regexp(t, `^[a2 !]*, choose\.$`, last.Text)
	})
}

func TestAnIsolateIsCarriedOverLineBreaks(t *testing.T) {
	for line, want := range map[string]string{"Give <תמר": "<", "<תמר| >Bo": ">", "<תמר| a": "", "card": ""} {
		assert.Equal(t, marked(want), span.Carry(marked(line)), line)
	}
}

func TestALetterKeepsItsAccentsAndItsMarks(t *testing.T) {
	want := strings.Split(marked("e\u0301/👨‍👩‍👧/🇳🇱/<תָּ/ר|/!"), "/")
	assert.Equal(t, want, span.Letters(strings.Join(want, "")))
}

func TestAWordTooLongForALineOverflowsUnlessItIsCut(t *testing.T) {
	words, fits := strings.Fields("a big pterodactyl or so"), func(line string) bool { return len(line) <= 6 }
	byLetter := func(word string) []string { return span.Wrap(span.Letters(word), "", fits, nil) }
	assert.Equal(t, []string{"a big", "pterodactyl", "or so"}, span.Wrap(words, " ", fits, nil))
	assert.Equal(t, []string{"a big", "pterod", "actyl", "or so"}, span.Wrap(words, " ", fits, byLetter))
	assert.Equal(t, []string{"pterod", "on is"}, span.Wrap([]string{"pterodon", "is"}, " ", fits, byLetter))
	assert.Equal(t, []string{""}, span.Wrap(nil, " ", fits, nil))
}
