package tomlfile

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/game"
)

// WriteTable writes a struct under a heading, unless none of it is set.
func WriteTable(text *strings.Builder, name string, table reflect.Value) {
	if keys := Assignments(table); len(keys) > 0 {
		fmt.Fprintf(text, "\n[%s]\n%s\n", name, strings.Join(keys, "\n"))
	}
}

// WriteTables writes each struct of a list under a heading of its own.
func WriteTables[T any](text *strings.Builder, name string, tables []T) {
	for _, table := range tables {
		fmt.Fprintf(text, "\n[[%s]]\n", name)
		WriteKeys(text, table)
	}
}

// WriteKeys writes a struct's Assignments, a line for each.
func WriteKeys(text *strings.Builder, table any) {
	text.WriteString(strings.Join(append(Assignments(reflect.ValueOf(table)), ""), "\n"))
}

// WriteActions writes a list of actions, as many to a line as fit.
func WriteActions(text *strings.Builder, key string, actions []game.Action) {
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

// Assignments writes each field of a struct that is set, as "key = value".
func Assignments(table reflect.Value) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(table.Type()) {
		if value := table.FieldByIndex(field.Index); !field.Anonymous && !value.IsZero() {
			keys = append(keys, field.Tag.Get("toml")+" = "+Inline(value))
		}
	}
	return keys
}

// Inline writes a value as a teacher would type it: tables on one line, and
// boards on many. The library writes neither.
func Inline(value reflect.Value) string {
	if value.Kind() == reflect.Struct {
		return "{ " + strings.Join(Assignments(value), ", ") + " }"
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
