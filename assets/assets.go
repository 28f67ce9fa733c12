// Package assets owns the embedded art and turns it into pixels.
package assets

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
)

//go:embed art/*.svg
var art embed.FS

//go:embed icon.png
var icon string

// Icon is the program's icon as a PNG, rendered from the picture "icon".
func Icon() []byte { return []byte(icon) }

// Picture names one embedded drawing: its file name without ".svg".
type Picture string

// Pictures lists every embedded drawing, in name order.
func Pictures() []Picture {
	entries, _ := art.ReadDir("art") // the embed pattern guarantees the folder
	pictures := make([]Picture, len(entries))
	for i, entry := range entries {
		pictures[i] = Picture(strings.TrimSuffix(entry.Name(), ".svg"))
	}
	return pictures
}

// SVG returns the drawing's source.
func (p Picture) SVG() (string, error) {
	name, mood, _ := strings.Cut(string(p), moodMark)
	source, err := art.ReadFile("art/" + name + ".svg")
	if err != nil {
		return "", fmt.Errorf("no picture is named %q", string(p))
	}
	return inMood(string(source), cmp.Or(Mood(mood), Calm)), nil
}
