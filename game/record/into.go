package record

import (
	"errors"

	"dinotable/game"
)

// Checker is a file's struct that knows which of its values make sense.
type Checker interface {
	// Check is called once the file is read. A *game.SetupError is given its line.
	Check() error
}

// ReadInto reads any other TOML file of ours into a struct, which may be a
// Checker, with the same limits, tolerance and messages as a game file.
func ReadInto(path string, into any) error {
	data, err := load(path)
	if err != nil {
		return err
	}
	return ParseInto(path, data, into)
}

// ParseInto is ReadInto for a file that is already in memory; the path is for messages.
func ParseInto(path string, data []byte, into any) error {
	r := &Record{path: path}
	text, err := r.plainText(data)
	if err != nil {
		return err
	}
	doc, err := parseDocument(path, text)
	if err != nil {
		return err
	}
	if err := doc.decode(into); err != nil {
		return err
	}
	if err := doc.checkKeys(nil, into); err != nil {
		return err
	}
	if checker, ok := into.(Checker); ok {
		err = checker.Check()
	}
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		r.lineOf = doc.lineOf
		return r.errorIn(fault.Key, fault.Line, fault.Reason)
	}
	return err
}
