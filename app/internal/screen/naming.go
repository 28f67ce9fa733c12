package screen

import (
	"strings"

	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Saying gives a button its spoken name, in one or more parts.
func Saying(button widgets.Button, parts ...string) widgets.Button {
	button.Says = Spoken(parts...)
	return button
}

// Spoken joins the parts of a name, with a stop between them so that the voice pauses.
func Spoken(parts ...string) string {
	var name string
	for _, part := range parts {
		if part = strings.Join(strings.Fields(part), " "); part == "" {
			continue
		}
		if name != "" && !strings.ContainsAny(name[len(name)-1:], ".!?") {
			name += "."
		}
		name = strings.TrimSpace(name + " " + part)
	}
	return name
}

// PlaceName is what a table's place is called aloud: a square, or one of a numbered
// kind, whose word its game brings.
func PlaceName(w words.Language, place widgets.SpotName) string {
	parts := strings.Fields(string(place))
	if len(parts) < 2 {
		return w.Say("name.square", words.Text("Square", string(place)))
	}
	kind, number := parts[:len(parts)-1], parts[len(parts)-1]
	return w.Translate(words.Key("name.place."+strings.Join(kind, "_")), strings.Join(kind, " ")) + " " + number
}
