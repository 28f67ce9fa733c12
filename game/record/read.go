package record

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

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
	case found.isGame() || errors.Is(fault, ErrNewer):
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
