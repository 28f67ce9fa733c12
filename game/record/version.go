package record

import (
	"errors"
	"regexp"
	"strconv"

	"dinotable/game/internal/tomlfile"
)

// format is the version of the game file that this program writes.
const format = 1

// ErrNewer is among the causes of the error for a file in a later format.
var ErrNewer = errors.New("a newer Dino Table wrote this file")

// newerError is an *Error that is also ErrNewer.
type newerError struct{ error }

func (e newerError) Unwrap() []error { return []error{e.error, ErrNewer} }

func (r *Record) newer(line, version int) error {
	return newerError{r.errorAt(line, "format: %v (format %d); this one reads format %d", ErrNewer, version, format)}
}

var openingFormat = regexp.MustCompile(`^(?:#.*\n|\n)*format = (\d+)\n`)

// checkOpening knows a newer save by its first lines, since the rest of it may
// look cut short, or not be TOML that we can parse.
func (r *Record) checkOpening(text string) error {
	const opening = 1000
	if found := openingFormat.FindStringSubmatch(text[:min(len(text), opening)]); found != nil {
		if version, err := strconv.Atoi(found[1]); err == nil && version > format {
			return r.newer(tomlfile.LineAt(text, len(found[0])-1), version)
		}
	}
	return nil
}

// checkVersion comes before any other key, by which a newer file may mean anything.
func (r *Record) checkVersion(doc *tomlfile.Document) error {
	version := struct {
		Format int `toml:"format"`
	}{format}
	switch err := doc.Decode(&version); {
	case err != nil:
		return err
	case version.Format > format:
		return r.newer(doc.LineOf("format", 0), version.Format)
	case version.Format < 1:
		return r.errorIn("format", 0, "formats are numbered from 1")
	}
	return nil
}
