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

var (
	heading     = regexp.MustCompile(`^\s*\[+\s*\w+\s*\]+\s*$`)
	bareText    = regexp.MustCompile(`^[^=]*=\s*\w[^"'=]*$`)
	repeatedKey = regexp.MustCompile(`^Key '(.*)' has already been defined`)
)

// explainSyntax rewords the library's complaints about the slips that people make.
func explainSyntax(text string, fault toml.ParseError) (number int, reason string) {
	number, reason = fault.Position.Line, fault.Message
	if strings.Contains(reason, `'\n'`) { // the library may have counted on to the next line
		number = LineAt(text, fault.Position.Start)
	}
	line := lineText(text, number)
	if keys := keyOffsets(text); len(keys) > 0 && (strings.Contains(reason, "EOF;") || strings.Contains(reason, "end of file")) {
		if last := keys[len(keys)-1]; manyLined(valueAt(text, last)) || strings.IndexAny(valueAt(text, last), "[{") == 0 {
			return LineAt(text, last), "the quotes or brackets that open here are never closed"
		}
	}
	switch repeated := repeatedKey.FindStringSubmatch(reason); {
	case repeated != nil:
		reason = repeated[1] + " is given twice"
	case strings.ContainsAny(line, "“”‘’„"):
		reason = `curly quotes are not understood: type straight ones, like "these"`
	case strings.HasPrefix(line, "```"):
		reason = "take out the lines of ```, which came with the pasted text"
	case reason == "strings cannot contain newlines":
		reason = `the closing quote is missing; text of many lines goes between """ and """`
	case heading.MatchString(line) && (strings.HasPrefix(reason, "expected value") || strings.HasPrefix(reason, "expected a comma")):
		reason = "a list above is never closed: it needs a ]"
	case bareText.MatchString(line):
		reason = "this is not a whole number, true or false; text needs quotes"
	case strings.HasPrefix(reason, "expected value but found") && !strings.Contains(reason, `'\n'`):
		reason += "; text needs quotes"
	}
	return number, reason
}

// lineText returns the start of a line, without its comment.
func lineText(text string, number int) string {
	for line := range strings.SplitSeq(text, "\n") {
		if number--; number <= 0 {
			line, _, _ = strings.Cut(line, "#")
			return line[:min(len(line), 10_000)]
		}
	}
	return ""
}
