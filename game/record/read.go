package record

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"dinotable/game"
	"dinotable/game/internal/tomlfile"
	"dinotable/game/match"
)

// Limits on any file.
const (
	maxBytes = 8 << 20
	maxLines = 3 * match.MaxActions
)

// Read loads a game file, a Gravon record or a UCC log, told apart by content.
// Its errors are *Error.
func Read(path string) (*Record, error) {
	data, err := load(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

func load(path string) (data []byte, err error) {
	file, err := os.Open(path)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, maxBytes+1))
		_ = file.Close() // it was only read
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, &Error{Path: path, Reason: "cannot be read: " + cause.Err.Error()}
	}
	return data, err
}

// plainText decodes a file that is text, and within the limits.
func (r *Record) plainText(data []byte) (string, error) {
	if len(data) > maxBytes {
		return "", r.holds(tooMuch)
	}
	text, isText := tomlfile.Text(data)
	if !isText {
		return "", r.holds(cmp.Or(binaryContent(data), noText))
	}
	if strings.TrimSpace(text) == "" {
		return "", r.holds(nothing)
	}
	if strings.Count(text, "\n") > maxLines {
		return "", r.errorAt(0, "it has more than the limit of %d lines", maxLines)
	}
	return text, nil
}

// Parse is Read for a file that is already in memory; the path is for messages.
func Parse(path string, data []byte) (*Record, error) {
	r := &Record{path: path}
	text, err := r.plainText(data)
	if err != nil {
		return nil, err
	}
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "<"):
		err = r.readGravon(text)
	case isUCCLog(text):
		err = r.readUCC(text)
	default:
		err = r.inFile(r.readGameFile(text))
	}
	if err != nil {
		return nil, r.whyNoGame(err, data, text)
	}
	if len(r.Actions)+len(r.Undone) > match.MaxActions {
		return nil, r.tooManyActions()
	}
	return r, nil
}

// whyNoGame keeps the fault of a file that is meant as a game, and else says what the file is.
func (r *Record) whyNoGame(fault error, data []byte, text string) error {
	switch found := contentOf(data, text); {
	case slices.Contains([]Content{gameFile, lessonFile, rulesFile, gravonRecord, uccRecord}, found), errors.Is(fault, ErrNewer):
		return fault
	case found != "":
		return r.holds(found)
	case !gameFileSign.MatchString(openingOf(text)):
		return r.holds(prose)
	}
	return fault
}

func (r *Record) tooManyActions() error {
	return r.errorAt(0, "it has more than the limit of %d actions", match.MaxActions)
}

// Checker is a file's struct that knows which of its values make sense.
type Checker interface {
	// Check is called once the file is read. A *game.SetupError is given its line.
	Check() error
}

// TextReader is a file's struct that people also write as plain text.
type TextReader interface {
	// ReadText takes the place of TOML and of Check for a file that has none of
	// the struct's keys. The Line of a *game.SetupError is a line of the text.
	ReadText(text string) error
}

// withParts adds the structs to which a file's struct leaves some of its top-level keys.
func withParts(into any) []any {
	if composite, ok := into.(interface{ Parts() []any }); ok {
		return append(composite.Parts(), into)
	}
	return []any{into}
}

// ReadInto reads any other TOML file of ours into a struct, which may be a Checker
// or a TextReader, with the same limits, tolerance and messages as a game file.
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
	known := tomlfile.KeysOf(withParts(into)...)
	reader, readsText := into.(TextReader)
	if readsText && len(known) == 0 {
		return r.readPlain(text, reader)
	}
	if err = r.inFile(r.readTOML(text, into)); err == nil {
		return nil
	}
	keys := topKeys(text)
	isKnown := func(key string) bool { return slices.Contains(known, key) }
	if readsText && !slices.ContainsFunc(keys, isKnown) {
		if err = r.readPlain(text, reader); err == nil {
			return nil
		}
	}
	// Nearly all of our files name a game; any other known key shows that this is the sort wanted.
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "game" })
	if found := contentOf(data, text); found != "" && !slices.ContainsFunc(slices.Concat(keys, tellingKeys[found]), isKnown) {
		return r.holds(found)
	}
	return err
}

func (r *Record) readPlain(text string, into TextReader) error {
	err := into.ReadText(text)
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		return r.errorAt(fault.Line, "%s", fault.Reason)
	}
	return err
}

func (r *Record) readTOML(text string, into any) error {
	doc, err := tomlfile.Parse(text)
	if err != nil {
		return err
	}
	if err := doc.Decode(withParts(into)...); err != nil {
		return err
	}
	if err := doc.CheckKeys(nil, withParts(into)...); err != nil {
		return err
	}
	if checker, ok := into.(Checker); ok {
		err = checker.Check()
	}
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		r.lineOf = doc.LineOf
		return r.errorIn(fault.Key, fault.Line, fault.Reason)
	}
	return err
}
