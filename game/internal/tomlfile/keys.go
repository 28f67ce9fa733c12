package tomlfile

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/game"
)

// fields holds the keys that a table may have, with their types.
type fields map[string]reflect.Type

// KeysOf lists the top-level keys that a struct takes.
func KeysOf(structs ...any) []string { return slices.Collect(maps.Keys(fieldsOf(structs...))) }

func fieldsOf(structs ...any) fields {
	all := fields{}
	for _, value := range structs {
		maps.Copy(all, fieldsIn(reflect.TypeOf(value)))
	}
	return all
}

func fieldsIn(table reflect.Type) fields {
	for table.Kind() == reflect.Pointer || table.Kind() == reflect.Slice {
		table = table.Elem()
	}
	inner := fields{}
	if table.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(table) {
			if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" && name != "-" {
				inner[name] = field.Type
			}
		}
	}
	return inner
}

// find returns a key's type, or nil for a key within a value that reads its
// own table, as an army does.
func (f fields) find(key toml.Key) (found reflect.Type, err error) {
	table := f
	for _, word := range key {
		if len(table) == 0 {
			return nil, nil
		}
		if found = table[strings.ToLower(word)]; found == nil {
			return nil, f.explainUnknown(word, table)
		}
		table = fieldsIn(found)
	}
	return found, nil
}

// inList reports whether a key belongs to a list of tables, each of which may give it.
func (f fields) inList(key toml.Key) bool {
	parent, _ := f.find(key[:len(key)-1])
	return parent != nil && parent.Kind() == reflect.Slice
}

func (f fields) explainUnknown(word string, table fields) error {
	if f[strings.ToLower(word)] != nil {
		return fmt.Errorf("the key %q belongs at the top of the file, above the first [table]", word)
	}
	for _, name := range []string{"rules", "start", "map"} {
		if f[name] != nil && fieldsIn(f[name])[strings.ToLower(word)] != nil {
			return fmt.Errorf("the key %q belongs under [%s]", word, name)
		}
	}
	if err := game.ParseWord(new(string), []byte(word), slices.Sorted(maps.Keys(table))...); err != nil {
		return fmt.Errorf("the key %w", err)
	}
	return fmt.Errorf("the key %.40q has a space in its quotes", word)
}

// CheckKeys refuses a key that none of the structs has, which the library
// would pass over, and a key given twice in different letter case. Keys below
// the ignored tables are not checked.
func (d *Document) CheckKeys(ignored []string, structs ...any) error {
	known, spellings := fieldsOf(structs...), map[string]string{}
	for i, key := range d.meta.Keys() {
		spelling, folded := key.String(), strings.ToLower(key.String())
		if slices.Contains(ignored, strings.ToLower(key[0])) {
			continue
		}
		field, err := known.find(key)
		if err != nil {
			return &Error{Line: d.lineOfKey(i, 0), Reason: err.Error()}
		}
		earlier, seen := spellings[folded]
		if seen && earlier != spelling && !known.inList(key) {
			return &Error{Line: d.lineOfKey(i, 0), Reason: givenTwice(spelling, earlier)}
		}
		spellings[folded] = spelling
		if !seen && field != nil && field.Kind() == reflect.Slice && field.Elem().Kind() == reflect.Struct {
			if item, reason := d.repeatInItem(key); reason != "" {
				return &Error{Line: d.lineOfKey(i, item), Reason: reason}
			}
		}
	}
	return nil
}

// repeatInItem finds the table of a list, from 1, that gives a key twice in different letter case.
func (d *Document) repeatInItem(list toml.Key) (item int, reason string) {
	for _, value := range d.values(list) {
		var tables []map[string]toml.Primitive
		_ = d.meta.PrimitiveDecode(value, &tables) // what is not a table has no keys
		for i, table := range tables {
			spellings := map[string]string{}
			for _, spelling := range slices.Sorted(maps.Keys(table)) {
				if earlier, seen := spellings[strings.ToLower(spelling)]; seen {
					return i + 1, givenTwice(spelling, earlier)
				}
				spellings[strings.ToLower(spelling)] = spelling
			}
		}
	}
	return 0, ""
}

func givenTwice(spelling, earlier string) string {
	return spelling + " is given twice, once as " + earlier
}
