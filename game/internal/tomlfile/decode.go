package tomlfile

import (
	"cmp"
	"errors"
	"reflect"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
)

// Decode fills a struct from the keys that it has.
func (d *Document) Decode(structs ...any) (err error) {
	for _, into := range structs {
		err = cmp.Or(err, d.meta.PrimitiveDecode(d.root, into))
	}
	if err == nil {
		return nil
	}
	// The library meets faults in random order, so look for the first in the file.
	known, unread := fieldsOf(structs...), map[string][]toml.Primitive{}
	for i, key := range d.meta.Keys() {
		field, _ := known.find(key)
		if field == nil {
			continue
		}
		values, seen := unread[key.String()]
		if !seen {
			values = d.values(key)
		}
		if unread[key.String()] = values[min(1, len(values)):]; len(values) == 0 {
			continue
		}
		if err := d.meta.PrimitiveDecode(values[0], reflect.New(field).Interface()); err != nil {
			if faulty, reason := explainValue(err); faulty == key.String() {
				if d.meta.Type(key...) == "Array" && takesList(field) {
					reason = strings.Replace(reason, "it must be", "each item must be", 1)
				}
				return &Error{Line: d.lineOfKey(i, 0), Reason: faulty + ": " + reason}
			}
		}
	}
	faulty, reason := explainValue(err)
	return &Error{Line: d.LineOf(faulty, 0), Reason: faulty + ": " + reason}
}

func takesList(field reflect.Type) bool {
	if field.Kind() == reflect.Pointer {
		field = field.Elem()
	}
	return field.Kind() == reflect.Slice || field.Kind() == reflect.Array
}

// values lists a key's values: in [[seats]] it has one for each table that gives it.
func (d *Document) values(key toml.Key) []toml.Primitive {
	values := []toml.Primitive{d.root}
	for _, word := range key {
		var inner []toml.Primitive
		for _, value := range values {
			var tables []map[string]toml.Primitive
			if d.meta.PrimitiveDecode(value, &tables) != nil {
				tables = make([]map[string]toml.Primitive, 1)
				_ = d.meta.PrimitiveDecode(value, &tables[0]) // what is not a table has no keys
			}
			for _, table := range tables {
				if child, found := table[word]; found {
					inner = append(inner, child)
				}
			}
		}
		values = inner
	}
	return values
}

// The library reports a wrong type only as text.
var (
	decodeFault = regexp.MustCompile(`^toml: (?:line \d+ )?\(last key "(.*?)"\): (.*)`)
	wrongType   = regexp.MustCompile(`destination has type (\w+)|expected (table) but found`)
	wrongLength = regexp.MustCompile(`expected array length (\d+); got TOML array of length (\d+)`)
	typeWords   = map[string]string{
		"integer": "a whole number, without quotes", "boolean": "true or false, without quotes",
		"string": "text in quotes", "primitive": "text in quotes", "slice": "a list in [brackets]", "table": "a table",
	}
)

func explainValue(err error) (key, reason string) {
	reason = err.Error()
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		key, reason = fault.LastKey, fault.Message
	} else if found := decodeFault.FindStringSubmatch(reason); found != nil {
		key, reason = found[1], found[2]
	}
	if found := wrongType.FindStringSubmatch(reason); found != nil && typeWords[found[1]+found[2]] != "" {
		reason = "it must be " + typeWords[found[1]+found[2]]
	}
	if found := wrongLength.FindStringSubmatch(reason); found != nil {
		reason = "the list needs " + found[1] + " items, not " + found[2]
	}
	return key, reason
}
