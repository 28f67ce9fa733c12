package record

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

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

// Parse is Read for a file that is already in memory; the path is for messages.
func Parse(path string, data []byte) (*Record, error) {
	r := &Record{path: path}
	text, err := r.plainText(data)
	if err != nil {
		return nil, err
	}
	opening, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	switch {
	case strings.HasPrefix(opening, "<"):
		err = r.readGravon(text)
	case len(opening) <= maxWord && uccOpening.MatchString(opening):
		err = r.readUCC(text)
	default:
		err = r.readGameFile(text)
	}
	if err != nil {
		return nil, err
	}
	if len(r.Actions)+len(r.Undone) > match.MaxActions {
		return nil, r.tooManyActions()
	}
	return r, nil
}

func (r *Record) tooManyActions() error {
	return r.errorAt(0, "it has more than the limit of %d actions", match.MaxActions)
}

// Editors differ in their line ends, and text pasted from a web page brings
// no-break and zero-width spaces.
var plainSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\u200b", "")

// plainText undoes what editors do to a file when they save it.
func (r *Record) plainText(data []byte) (string, error) {
	if len(data) > maxBytes {
		return "", r.errorAt(0, "it is larger than the limit of %d MB", maxBytes>>20)
	}
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", r.errorAt(0, "it is not a text file")
	}
	text := strings.TrimSuffix(plainSpaces.Replace(string(decoded)), "\x1a")
	if strings.TrimSpace(text) == "" {
		return "", r.errorAt(0, "it is empty")
	}
	if strings.Count(text, "\n") > maxLines {
		return "", r.errorAt(0, "it has more than the limit of %d lines", maxLines)
	}
	return text, nil
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252 // Notepad's "ANSI"
	}
	return encoding.Nop
}
