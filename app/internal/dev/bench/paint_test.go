package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// drawn is a glimpse of one row, with a letter for each shade and a space for black.
func drawn(shades string) glimpse {
	row := make([]pixel, len(shades))
	for i := range row {
		row[i] = pixel{shades[i] - ' '}
	}
	return glimpse{row}
}

func TestOnlyTheWholeSharpPictureCountsAsPainted(t *testing.T) {
	picture := drawn("aaaaaaaaaaaaaaaaabccccccccccccccccdeeeee")
	assert.True(t, picture.shows(picture))
	for name, other := range map[string]string{
		"blank":     "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
		"small":     "aaaaaaaaaaaaaaaaabccccccccccccccccdee   ",
		"stretched": "aaaaaaaaaaaaaaaabbccccccccccccccccddeeee",
	} {
		assert.False(t, drawn(other).shows(picture), name)
	}
	assert.False(t, drawn("aaaa").shows(drawn("aaaa")), "an empty window is no picture")
}
