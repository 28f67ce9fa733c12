// Package tomlfile owns TOML as people type it: it reads into structs within
// limits, explains each fault in plain words with its line, and writes what a
// teacher would have typed.
package tomlfile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Error is a fault in a text.
type Error struct {
	Line   int // 0 where no one line is at fault
	Reason string
}

func (e *Error) Error() string { return e.Reason }

// Document is parsed TOML.
type Document struct {
	text string
	meta toml.MetaData
	root toml.Primitive
}

// Parse checks a text's syntax and size. Its errors, and a Document's, are *Error.
func Parse(text string) (*Document, error) {
	if line, reason := checkShape(text); reason != "" {
		return nil, &Error{Line: line, Reason: reason}
	}
	doc := &Document{text: text}
	var err error
	if doc.meta, err = toml.Decode(text, &doc.root); err != nil {
		if doc.text = lowerBools(text); doc.text != text {
			doc.meta, err = toml.Decode(doc.text, &doc.root)
		}
	}
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		line, reason := explainSyntax(doc.text, fault)
		return nil, &Error{Line: line, Reason: reason}
	}
	return doc, err
}

// lowerBools lets people type "True", although TOML knows only "true".
func lowerBools(text string) string {
	lowered := []byte(text)
	for _, at := range keyOffsets(text) {
		value := valueAt(text, at)
		for _, word := range []string{"true", "false"} {
			if text[at] == '=' && len(value) >= len(word) && strings.EqualFold(value[:len(word)], word) {
				copy(lowered[len(text)-len(value):], word)
			}
		}
	}
	return string(lowered)
}

// IsTextOrAbsent reports whether a key's value, if it has one, is in quotes.
func (d *Document) IsTextOrAbsent(name string) bool {
	return !slices.ContainsFunc(d.meta.Keys(), func(key toml.Key) bool {
		return strings.EqualFold(key.String(), name) && d.meta.Type(key...) != "String"
	})
}

// LineOf finds the line of a dotted key, or of the nearest table that holds it.
// With inner above 0 it finds that line of the key's many-lined text, or that
// item of its list.
func (d *Document) LineOf(dotted string, inner int) int {
	for words := strings.Split(dotted, "."); len(words) > 0; words = words[:len(words)-1] {
		index := slices.IndexFunc(d.meta.Keys(), func(key toml.Key) bool {
			return len(key) >= len(words) && slices.EqualFunc(key[:len(words)], words, strings.EqualFold)
		})
		if index >= 0 {
			return d.lineOfKey(index, inner)
		}
	}
	return 0
}

// lineOfKey is LineOf for one of the library's Keys. The library's own
// positions will not do: it keeps only one for all the tables of [[seats]].
func (d *Document) lineOfKey(index, inner int) int {
	offsets := keyOffsets(d.text)
	if index >= len(offsets) {
		return 0
	}
	line, value := LineAt(d.text, offsets[index]), valueAt(d.text, offsets[index])
	if inner > 0 && !manyLined(value) {
		return cmp.Or(d.lineOfItem(index, offsets, inner), line)
	}
	if inner == 0 {
		return line
	}
	if strings.HasPrefix(value[3:], "\n") {
		line++ // TOML drops a line end that follows the opening quotes
	}
	return line + inner - 1
}

// lineOfItem finds an item in a list of lists or tables, or returns 0.
func (d *Document) lineOfItem(index int, offsets []int, item int) int {
	start, keys := offsets[index], d.meta.Keys()
	if d.text[start] == '[' { // each item has a [[heading]] of its own
		for i := index; i < min(len(keys), len(offsets)); i++ {
			if slices.Equal(keys[i], keys[index]) {
				if item--; item == 0 {
					return LineAt(d.text, offsets[i])
				}
			}
		}
		return 0
	}
	depth := 0
	for i := range unquoted(d.text[start:]) {
		switch d.text[start+i] {
		case '[', '{':
			if depth++; depth == 2 {
				item--
			}
		case ']', '}':
			depth--
		}
		if item == 0 {
			return LineAt(d.text, start+i)
		}
		if depth == 0 && d.text[start+i] == '\n' {
			break
		}
	}
	return 0
}
