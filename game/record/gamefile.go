package record

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"dinotable/game"
	"dinotable/game/internal/tomlfile"
	"dinotable/internal/roster"
)

// A file that we wrote is framed by these comments. Cut short, it could
// otherwise be good TOML for another game, such as one with other rules.
const (
	firstLine = "# Dino Table game"
	lastLine  = "# End of the Dino Table game"
)

// header holds the keys that are the same in every game's file.
type header struct {
	Format int         `toml:"format"`
	Game   roster.Kind `toml:"game"`
	*Record
}

func (r *Record) readGameFile(text string) error {
	if err := r.checkOpening(text); err != nil {
		return err
	}
	if strings.HasPrefix(text, firstLine+"\n") && !strings.Contains(text, "\n"+lastLine) {
		return r.errorAt(tomlfile.LineAt(text, len(text)), "the file is cut short: its last line should be %q", lastLine)
	}
	doc, err := tomlfile.Parse(text)
	if err != nil {
		return err
	}
	r.lineOf = doc.LineOf
	if err := r.checkVersion(doc); err != nil {
		return err
	}

	head := header{Record: r}
	if err := doc.Decode(&head); err != nil {
		return err
	}
	if !doc.IsTextOrAbsent("seed") {
		return r.errorIn("seed", 0, `write it as hex text in quotes, such as "9f3c41d0"`)
	}
	if head.Game == "" {
		if err := doc.CheckKeys([]string{"rules", "start", "map"}, head); err != nil {
			return err
		}
		return r.errorAt(1, `it names no game: add a line such as game = "quest"`)
	}
	r.Setup = NewSetup(game.Kind(head.Game))
	typed := r.Explains
	r.Icon, r.Explains = plainWord(r.Icon), nil
	for _, rule := range typed {
		r.Explains = append(r.Explains, plainWord(rule))
	}
	if err := doc.Decode(r.Setup); err != nil {
		return err
	}
	return doc.CheckKeys(nil, head, r.Setup)
}

// Marshal writes the record as a game file, with every house rule spelt out.
func (r *Record) Marshal() []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nformat = %d\ngame = %q\nseed = %q\n", firstLine, format, r.Setup.Kind(), r.Seed)
	tomlfile.WriteKeys(&text, Record{Title: r.Title, Caption: r.Caption, Icon: r.Icon, Explains: r.Explains})
	tomlfile.WriteKeys(&text, Record{Privacy: r.Privacy})
	tomlfile.WriteActions(&text, "actions", r.Actions)
	if len(r.Undone) > 0 {
		tomlfile.WriteActions(&text, "undone", r.Undone)
	}
	writeRules(&text, r.Setup)
	tomlfile.WriteTable(&text, "start", part(r.Setup, "Start"))
	tomlfile.WriteTables(&text, "seats", r.Seats)
	tomlfile.WriteTables(&text, "steps", r.Steps)
	return []byte(text.String() + "\n" + lastLine + "\n")
}

// MarshalPosition writes a position as the keys of a [start] table.
func MarshalPosition(position game.Position) string {
	return strings.Join(tomlfile.Assignments(reflect.ValueOf(position)), "\n") + "\n"
}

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
