package record

import (
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"dinotable/game/bot"
	"dinotable/game/internal/tomlfile"
)

// The versions of the game file that this program reads. It writes each file in the
// earliest that can hold it, so that an earlier release opens all that it can play.
//
// A key that came after the first has a tag such as format:"2". Its default must be
// its zero value, which is what a file without it means.
const (
	firstFormat  = 1
	rungsFormat  = 2 // the first in which a level may be a number
	latestFormat = 2
)

// formatOf is the earliest format that has every key and level which is set in a value.
func formatOf(value reflect.Value) int {
	format := firstFormat
	switch value = reflect.Indirect(value); {
	case value.IsValid() && value.Type() == reflect.TypeFor[bot.Level]() && !slices.Contains(bot.Levels(), bot.Level(value.String())):
		format = rungsFormat
	case value.Kind() == reflect.Struct:
		for field, inner := range value.Fields() {
			if key := field.Tag.Get("toml"); key != "" && key != "-" && !inner.IsZero() {
				format = max(format, cameWith(field), formatOf(inner))
			}
		}
	case value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Struct:
		for i := range value.Len() {
			format = max(format, formatOf(value.Index(i)))
		}
	}
	return format
}

// cameWith is the first format that has a field's key.
func cameWith(field reflect.StructField) int {
	if format, err := strconv.Atoi(field.Tag.Get("format")); err == nil {
		return format
	}
	return firstFormat
}

// ErrNewer is among the causes of the error for a file in a later format.
var ErrNewer = errors.New("a newer Dino Table wrote this file")

// newerError is an *Error that is also ErrNewer.
type newerError struct{ error }

func (e newerError) Unwrap() []error { return []error{e.error, ErrNewer} }

func (r *Record) newer(line, version int) error {
	return newerError{r.errorAt(line, "format: %v (format %d); this one reads up to format %d", ErrNewer, version, latestFormat)}
}

var openingFormat = regexp.MustCompile(`^(?:#.*\n|\n)*format = (\d+)\n`)

// checkOpening knows a newer save by its first lines, since the rest of it may
// look cut short, or not be TOML that we can parse.
func (r *Record) checkOpening(text string) error {
	const opening = 1000
	if found := openingFormat.FindStringSubmatch(text[:min(len(text), opening)]); found != nil {
		if version, err := strconv.Atoi(found[1]); err == nil && version > latestFormat {
			return r.newer(tomlfile.LineAt(text, len(found[0])-1), version)
		}
	}
	return nil
}

// checkVersion comes before any other key, by which a newer file may mean anything.
func (r *Record) checkVersion(doc *tomlfile.Document) error {
	version := struct {
		Format int `toml:"format"`
	}{firstFormat}
	switch err := doc.Decode(&version); {
	case err != nil:
		return err
	case version.Format > latestFormat:
		return r.newer(doc.LineOf("format", 0), version.Format)
	case version.Format < firstFormat:
		return r.errorIn("format", 0, "formats are numbered from 1")
	}
	return nil
}
