package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// rowOf is a glimpse of one row, with a letter for each shade and a space for black.
func rowOf(shades string) glimpse {
	row := make([]pixel, len(shades))
	for i := range row {
		row[i] = pixel{shades[i] - ' '}
	}
	return glimpse{row}
}

func TestOnlyTheWholeSharpPictureCountsAsPainted(t *testing.T) {
	picture := rowOf("aaaaaaaaaaaaaaaaabccccccccccccccccdeeeee")
	assert.True(t, picture.shows(picture))
	for name, other := range map[string]string{
		"blank":     "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
		"small":     "aaaaaaaaaaaaaaaaabccccccccccccccccdee   ",
		"stretched": "aaaaaaaaaaaaaaaabbccccccccccccccccddeeee",
	} {
		assert.False(t, rowOf(other).shows(picture), name)
	}
	assert.False(t, rowOf("aaaa").shows(rowOf("aaaa")), "an empty window is no picture")
}
