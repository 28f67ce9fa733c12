package settings

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"dinotable/game/record"
)

// File is the name of the settings' file.
const File = "settings.toml"

// typedLines takes a file as plain text, however it was saved.
type typedLines struct {
	lines []string
}

func (t *typedLines) ReadText(text string) error {
	t.lines = strings.Split(text, "\n")
	return nil
}

// Parse reads the file. An empty one means the defaults, and a line that cannot
// be read costs only its own value: the error tells of the first.
func Parse(data []byte) (settings Settings, first error) {
	settings = Default()
	if len(bytes.Trim(data, "\x00 \t\r\n\ufeff")) == 0 { // a crash can also leave a file of zeros
		return settings, nil
	}
	if whole := settings; record.ParseInto(File, data, &whole) == nil {
		return whole, nil
	}
	var typed typedLines
	first = record.ParseInto(File, data, &typed)
	for i, line := range typed.lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		tried := settings
		if fault, bad := errors.AsType[*record.Error](record.ParseInto(File, []byte(line), &tried)); bad {
			first = cmp.Or(first, error(&record.Error{Path: File, Line: i + 1, Reason: fault.Reason}))
		} else {
			settings = tried
		}
	}
	return settings, first
}
