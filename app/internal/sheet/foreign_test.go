package sheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/internal/span"
)

func TestANameFromRightToLeftIsPaintedWholeAndItsSentenceStaysText(t *testing.T) {
	name := span.Isolate("תמר Bo 2!")
	assert.Equal(t, []run{{"For ", false}, {name, true}, {", an egg ", false}, {"🦖", true}}, runsOf("For "+name+", an egg 🦖"))
}

func TestEveryLineOfAHebrewCaptionRunsFromTheRightAndFits(t *testing.T) {
	const width = 90
	p, s := newPage(Options{}, ""), Style{Size: 12}
	lines, _ := p.wrap("מה כדאי (Red) לעשות בתור 12? "+strings.Repeat("א", 40), s, width)
	require.Greater(t, len(lines), 3)
	for _, line := range lines {
		parts := span.Split(line)
		require.Len(t, parts, 1, line)
		assert.True(t, parts[0].RightToLeft, line)
		assert.LessOrEqual(t, p.width(line, s), float32(width), line)
	}
}

func TestAnEmojiThatNoFontHasIsLeftOffASheet(t *testing.T) {
	lines, _ := newPage(Options{}, "").wrap("\U0001FFF0 Leo", Style{Size: 12}, 200)
	assert.Equal(t, []string{"Leo"}, lines)
}
