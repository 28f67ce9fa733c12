// Package framed owns the frame round the files that the window keeps rewriting: a first line, a format
// and a last line. Cut short, such a file could otherwise be good TOML that holds less.
package framed

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"

	"github.com/BurntSushi/toml"

	"dinotable/game/record"
)

// Sort is one sort of file. What is read from it must have a key "format".
type Sort struct {
	Name   string // as in "# Dino Table player"
	Format int    // the latest that this program reads
}

func (s Sort) firstLine() string { return "# Dino Table " + s.Name }
func (s Sort) lastLine() string  { return "# End of the Dino Table " + s.Name }

// Marshal writes a struct within the frame.
func Marshal[T any](s Sort, content T) ([]byte, error) {
	text := bytes.NewBufferString(s.firstLine() + "\n")
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	err := encoder.Encode(content)
	return append(text.Bytes(), "\n"+s.lastLine()+"\n"...), err
}

// MarshalChecked is Marshal for content that could pass a limit: it refuses what Parse would.
func MarshalChecked[T any](s Sort, content T) ([]byte, error) {
	text, err := Marshal(s, content)
	if err != nil {
		return nil, err
	}
	return text, Parse(s, "", text, new(T))
}

// formatLine is looked for first, since a newer file may mean anything by its other keys.
var formatLine = regexp.MustCompile(`(?im)^[ \t]*format[ \t]*=[ \t]*(\d{1,9})\b`)

// Parse reads a file into a struct; the path is for messages. A typed file needs no frame.
// One in a later format is refused with record.ErrNewer.
func Parse[T any](s Sort, path string, data []byte, into *T) error {
	top, _, _ := bytes.Cut(data, []byte("\n[")) // a table may hold another file
	if found := formatLine.FindSubmatch(top); found != nil {
		if format, _ := strconv.Atoi(string(found[1])); format > s.Format {
			return fmt.Errorf("%s: %w (format %d)", path, record.ErrNewer, format)
		}
	}
	if bytes.HasPrefix(data, []byte(s.firstLine())) && !bytes.Contains(data, []byte(s.lastLine())) {
		return &record.Error{Path: path, Line: bytes.Count(data, []byte("\n")) + 1, Reason: "the file is cut short"}
	}
	return record.ParseInto(path, data, into)
}

// Read is Parse for a file on the disk.
func Read[T any](s Sort, path string, into *T) error {
	const enoughToRefuse = 16 << 20 // past the limit that Parse names
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it is only read
	data, err := io.ReadAll(io.LimitReader(file, enoughToRefuse))
	if err != nil {
		return err
	}
	return Parse(s, path, data, into)
}
