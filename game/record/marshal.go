package record

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/game"
)

// Marshal writes the record as a game file, with every house rule spelt out.
func (r *Record) Marshal() []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nformat = %d\ngame = %q\nseed = %q\n", firstLine, format, r.Setup.Kind(), r.Seed)
	head := header{Title: r.Title, Caption: r.Caption, Icon: r.Icon, Explains: r.Explains, Privacy: r.Privacy}
	for _, key := range keysOf(reflect.ValueOf(head)) {
		text.WriteString(key + "\n")
	}
	writeActions(&text, "actions", r.Actions)
	if len(r.Undone) > 0 {
		writeActions(&text, "undone", r.Undone)
	}
	writeRules(&text, r.Setup)
	writeMap(&text, r.Setup)
	writeTable(&text, "start", part(r.Setup, "Start"))
	writeTables(&text, "seats", r.Seats)
	writeTables(&text, "steps", r.Steps)
	return []byte(text.String() + "\n" + lastLine + "\n")
}

// MarshalPosition writes a position as the keys of a [start] table.
func MarshalPosition(position game.Position) string {
	return strings.Join(keysOf(reflect.ValueOf(position)), "\n") + "\n"
}

// writeTable writes a struct under a heading, unless none of it is set.
func writeTable(text *strings.Builder, name string, table reflect.Value) {
	if keys := keysOf(table); len(keys) > 0 {
		fmt.Fprintf(text, "\n[%s]\n%s\n", name, strings.Join(keys, "\n"))
	}
}

// writeTables writes each struct of a list under a heading of its own.
func writeTables[T any](text *strings.Builder, name string, tables []T) {
	for _, table := range tables {
		fmt.Fprintf(text, "\n[[%s]]\n%s", name, strings.Join(append(keysOf(reflect.ValueOf(table)), ""), "\n"))
	}
}

func writeActions(text *strings.Builder, key string, actions []game.Action) {
	const width = 100
	text.WriteString(key + " = [")
	column := width
	for _, action := range actions {
		if column+len(action) >= width {
			text.WriteString("\n ")
			column = 0
		}
		written, _ := fmt.Fprintf(text, " %q,", strings.Map(plainRune, string(action)))
		column += written
	}
	text.WriteString("\n]\n")
}

// part returns a setup's Rules or Start, whose types differ from game to game.
func part(setup game.Setup, name string) reflect.Value {
	return reflect.ValueOf(setup).Elem().FieldByName(name)
}

// keysOf writes each field of a struct that is set, as "key = value".
func keysOf(table reflect.Value) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(table.Type()) {
		if value := table.FieldByIndex(field.Index); !field.Anonymous && !value.IsZero() {
			keys = append(keys, field.Tag.Get("toml")+" = "+inline(value))
		}
	}
	return keys
}

// inline writes a value as a teacher would type it: tables on one line, and
// boards on many. The library writes neither.
func inline(value reflect.Value) string {
	if value.Kind() == reflect.Struct {
		return "{ " + strings.Join(keysOf(value), ", ") + " }"
	}
	if diagram, ok := value.Interface().(game.Diagram); ok {
		return "\"\"\"\n" + strings.Map(plainRune, strings.Trim(string(diagram), "\n")) + "\n\"\"\""
	}
	line, err := toml.Marshal(map[string]any{"v": value.Interface()})
	if err != nil {
		panic("a setup holds a value that TOML cannot: " + err.Error())
	}
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

// plainRune turns the control characters that can part cells and words into spaces.
func plainRune(r rune) rune {
	if r < ' ' && r != '\n' {
		return ' '
	}
	return r
}
