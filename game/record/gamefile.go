package record

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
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
	if len(r.Branches) == 0 {
		r.Branches = nil
	}
	if len(r.Drawings) == 0 {
		r.Drawings = nil
	}
	if r.Branches != nil || r.Drawings != nil {
		r.Study = cmp.Or(r.Study, OpenStudy)
	}
	if len(r.TimeLeft) == 0 {
		r.TimeLeft = nil
	}
	if len(slices.Concat(r.Guesses...)) == 0 {
		r.Guesses = nil
	}
	if err := doc.Decode(r.Setup); err != nil {
		return err
	}
	return doc.CheckKeys(nil, head, r.Setup)
}

// Marshal writes the record as a game file, with every house rule of its format spelt out.
func (r *Record) Marshal() []byte {
	var text strings.Builder
	format := max(formatOf(reflect.ValueOf(r)), formatOf(reflect.ValueOf(r.Setup)))
	fmt.Fprintf(&text, "%s\nformat = %d\ngame = %q\nseed = %q\n", firstLine, format, r.Setup.Kind(), r.Seed)
	tomlfile.WriteKeys(&text, Record{Title: r.Title, Caption: r.Caption, Icon: r.Icon, Explains: r.Explains})
	tomlfile.WriteKeys(&text, Record{Study: r.Study, Privacy: r.Privacy, Phones: r.Phones, TimeLeft: r.TimeLeft, Guesses: withoutNil(r.Guesses)})
	tomlfile.WriteActions(&text, "actions", r.Actions)
	if len(r.Undone) > 0 {
		tomlfile.WriteActions(&text, "undone", r.Undone)
	}
	writeRules(&text, r.Setup, format)
	writeMap(&text, r.Setup)
	tomlfile.WriteTable(&text, "start", part(r.Setup, "Start"))
	tomlfile.WriteTables(&text, "seats", r.Seats)
	tomlfile.WriteTables(&text, "steps", r.Steps)
	tomlfile.WriteTables(&text, "branches", r.Branches)
	tomlfile.WriteTables(&text, "drawings", r.Drawings)
	return []byte(text.String() + "\n" + lastLine + "\n")
}

// withoutNil has an empty list in place of each nil one, which TOML cannot write.
func withoutNil[T any](lists [][]T) (whole [][]T) {
	for _, list := range lists {
		whole = append(whole, append([]T{}, list...))
	}
	return whole
}

// MarshalPosition writes a position as the keys of a [start] table.
func MarshalPosition(position game.Position) string {
	return strings.Join(tomlfile.Assignments(reflect.ValueOf(position)), "\n") + "\n"
}
