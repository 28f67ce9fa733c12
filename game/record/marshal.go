package record

import (
	"fmt"
	"reflect"
	"strings"

	"dinotable/game"
	"dinotable/game/internal/tomlfile"
)

// Marshal writes the record as a game file, with every house rule spelt out.
func (r *Record) Marshal() []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nformat = %d\ngame = %q\nseed = %q\n", firstLine, format, r.Setup.Kind(), r.Seed)
	head := header{Title: r.Title, Caption: r.Caption, Icon: r.Icon, Explains: r.Explains, Privacy: r.Privacy}
	for _, key := range tomlfile.Assignments(reflect.ValueOf(head)) {
		text.WriteString(key + "\n")
	}
	tomlfile.WriteActions(&text, "actions", r.Actions)
	if len(r.Undone) > 0 {
		tomlfile.WriteActions(&text, "undone", r.Undone)
	}
	writeRules(&text, r.Setup)
	writeMap(&text, r.Setup)
	tomlfile.WriteTable(&text, "start", part(r.Setup, "Start"))
	tomlfile.WriteTables(&text, "seats", r.Seats)
	tomlfile.WriteTables(&text, "steps", r.Steps)
	return []byte(text.String() + "\n" + lastLine + "\n")
}

// MarshalPosition writes a position as the keys of a [start] table.
func MarshalPosition(position game.Position) string {
	return strings.Join(tomlfile.Assignments(reflect.ValueOf(position)), "\n") + "\n"
}

// part returns a setup's Rules or Start, whose types differ from game to game.
func part(setup game.Setup, name string) reflect.Value {
	return reflect.ValueOf(setup).Elem().FieldByName(name)
}
