package assets

import (
	"slices"
	"strings"
)

// Mood is an expression of a character. A drawing holds all of its moods: a line
// that begins <g class="calm blink"> is drawn only in the moods that it lists.
type Mood string

// The moods. Every character is calm, and stays so in a mood that it lacks.
const (
	Calm   Mood = "calm"
	Blink  Mood = "blink"
	Think  Mood = "think"
	Cheer  Mood = "cheer"
	Sulk   Mood = "sulk"
	Fierce Mood = "fierce"
	Dizzy  Mood = "dizzy"
)

const moodMark = ":"

// In is the picture in a mood.
func (p Picture) In(mood Mood) Picture {
	name, _, _ := strings.Cut(string(p), moodMark)
	if name == "" || mood == "" || mood == Calm {
		return Picture(name)
	}
	return Picture(name + moodMark + string(mood))
}

// inMood keeps the lines of a drawing that show in a mood.
func inMood(source string, mood Mood) string {
	const opening = `<g class="`
	if !strings.Contains(source, opening) {
		return source
	}
	var kept strings.Builder
	found := false
	for line := range strings.Lines(source) {
		if rest, layered := strings.CutPrefix(line, opening); layered {
			moods, rest, _ := strings.Cut(rest, `"`)
			if !slices.Contains(strings.Fields(moods), string(mood)) {
				continue
			}
			_, inside, _ := strings.Cut(rest, ">")
			line, found = "<g>"+inside, true
		}
		kept.WriteString(line)
	}
	if !found && mood != Calm {
		return inMood(source, Calm)
	}
	return kept.String()
}
