package record

import (
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/game"
)

// document is parsed TOML that explains its faults in plain words, with their lines.
type document struct {
	path string
	text string
	meta toml.MetaData
	root toml.Primitive
}

var boolLine = regexp.MustCompile(`(?im)^[ \t]*[\w.]+[ \t]*=[ \t]*(true|false)\b`)

func isBool(word string) bool {
	return strings.EqualFold(word, "true") || strings.EqualFold(word, "false")
}

func lowerBool(word string) string {
	if isBool(word) {
		return strings.ToLower(word)
	}
	return word
}

func parseDocument(path, text string) (*document, error) {
	if line, reason := checkShape(text); reason != "" {
		return nil, &Error{path, line, reason}
	}
	doc := &document{path: path, text: text}
	var err error
	if doc.meta, err = toml.Decode(text, &doc.root); err != nil {
		// TOML knows only "true", but people also type "True".
		doc.text = boolLine.ReplaceAllStringFunc(text, strings.ToLower)
		doc.meta, err = toml.Decode(doc.text, &doc.root)
	}
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, &Error{path, fault.Position.Line, doc.explainSyntax(fault)}
	}
	return doc, err
}

func (d *document) explainSyntax(fault toml.ParseError) string {
	lines := strings.Split(d.text, "\n")
	line, _, _ := strings.Cut(lines[max(0, min(fault.Position.Line, len(lines))-1)], "#")
	switch {
	case strings.ContainsAny(line, "“”‘’„"):
		return `curly quotes are not understood: type straight ones, like "these"`
	case strings.HasPrefix(fault.Message, "expected value but found"):
		return fault.Message + "; text needs quotes"
	}
	return fault.Message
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

func (d *document) decode(into any) error {
	err := d.meta.PrimitiveDecode(d.root, into)
	if err == nil {
		return nil
	}
	key, reason := "", err.Error()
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
	return &Error{d.path, d.lineOf(key, 0), key + ": " + reason}
}

func (d *document) isTextOrAbsent(name string) bool {
	return !slices.ContainsFunc(d.meta.Keys(), func(key toml.Key) bool {
		return strings.EqualFold(key.String(), name) && d.meta.Type(key...) != "String"
	})
}

// checkKeys refuses a key that none of the structs has, which the library
// would pass over, and a key given twice in different letter case. Keys below
// the ignored tables are not checked.
func (d *document) checkKeys(ignored []string, structs ...any) error {
	spellings := map[string]string{}
	for _, key := range d.meta.Keys() {
		spelling, folded := key.String(), strings.ToLower(key.String())
		if slices.Contains(ignored, strings.ToLower(key[0])) {
			continue
		}
		if earlier, seen := spellings[folded]; seen && earlier != spelling && d.meta.Type(key[0]) != "ArrayHash" {
			return &Error{d.path, d.lineOf(spelling, 0), spelling + " is given twice, once as " + earlier}
		}
		spellings[folded] = spelling
		if reason := unknownKey(key, structs); reason != "" {
			return &Error{d.path, d.lineOf(spelling, 0), reason}
		}
	}
	return nil
}

func unknownKey(key toml.Key, structs []any) string {
	fields := map[string]reflect.Type{}
	for _, value := range structs {
		addFields(fields, reflect.TypeOf(value))
	}
	topLevel := fields
	for depth, word := range key {
		var names []string
		for name := range fields {
			names = append(names, name)
		}
		slices.Sort(names)
		var name string
		if err := game.ParseWord(&name, []byte(word), names...); err != nil || word != strings.TrimSpace(word) {
			if depth > 0 && topLevel[strings.ToLower(word)] != nil {
				return "the key " + strconv.Quote(word) + " belongs at the top of the file, above the first [table]"
			}
			if err == nil {
				return "the key " + strconv.Quote(word) + " has a space in its quotes"
			}
			return "the key " + err.Error()
		}
		inner := map[string]reflect.Type{}
		if addFields(inner, fields[name]); len(inner) == 0 {
			return "" // a value that reads its own table, as an army does
		}
		fields = inner
	}
	return ""
}

func addFields(fields map[string]reflect.Type, table reflect.Type) {
	for table.Kind() == reflect.Pointer || table.Kind() == reflect.Slice {
		table = table.Elem()
	}
	if table.Kind() != reflect.Struct {
		return
	}
	for _, field := range reflect.VisibleFields(table) {
		if name := field.Tag.Get("toml"); name != "" {
			fields[name] = field.Type
		}
	}
}

// probe fails to decode, because only an error makes the library tell where a key is.
type probe struct{}

func (probe) UnmarshalTOML(any) error { return errors.New("probe") }

// lineOf finds the line of a dotted key, or of the nearest table that holds it.
// With inner above 0 it finds that line of the key's many-lined text.
func (d *document) lineOf(key string, inner int) int {
	value, line := d.root, 0
	for word := range strings.SplitSeq(key, ".") {
		var found bool
		if value, found = d.child(value, strings.Trim(word, `"`)); !found {
			break
		}
		fault, ok := errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(value, &probe{}))
		if !ok || fault.Position.Line == 0 {
			continue
		}
		start := min(fault.Position.Start, len(d.text))
		line = 1 + strings.Count(d.text[:start], "\n")
		if inner > 0 && strings.HasPrefix(d.text[start:], "\n") {
			line++ // TOML drops a line end that follows the opening quotes
		}
	}
	return line + max(0, inner-1)
}

func (d *document) child(parent toml.Primitive, name string) (toml.Primitive, bool) {
	var tables []map[string]toml.Primitive
	if d.meta.PrimitiveDecode(parent, &tables) != nil {
		tables = make([]map[string]toml.Primitive, 1)
		if d.meta.PrimitiveDecode(parent, &tables[0]) != nil {
			return parent, false
		}
	}
	for _, table := range tables {
		if value, found := table[name]; found {
			return value, true
		}
		for spelling, value := range table {
			if strings.EqualFold(spelling, name) {
				return value, true
			}
		}
	}
	return parent, false
}
