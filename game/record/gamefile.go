package record

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/game"
)

// A file that we wrote is framed by these comments. Cut short, it could
// otherwise be good TOML for another game, such as one with other rules.
const (
	firstLine = "# Dino Table game"
	lastLine  = "# End of the Dino Table game"
)

// header holds the keys that are the same in every game's file.
type header struct {
	Format   int           `toml:"format"`
	Game     game.Kind     `toml:"game"`
	Seed     game.Seed     `toml:"seed"`
	Title    Name          `toml:"title"`
	Caption  Sentence      `toml:"caption"`
	Icon     string        `toml:"icon"`
	Explains []game.Rule   `toml:"explains"`
	Privacy  Privacy       `toml:"privacy"`
	Actions  []game.Action `toml:"actions"`
	Undone   []game.Action `toml:"undone"`
	Seats    []Seat        `toml:"seats"`
	Steps    []Step        `toml:"steps"`
}

func (r *Record) readGameFile(text string) error {
	if err := r.checkOpening(text); err != nil {
		return err
	}
	if strings.HasPrefix(text, firstLine+"\n") && !strings.Contains(text, "\n"+lastLine) {
		return r.errorAt(lineAt(text, len(text)), "the file is cut short: its last line should be %q", lastLine)
	}
	doc, err := parseDocument(r.path, text)
	if err != nil {
		return err
	}
	r.lineOf = doc.lineOf
	if err := r.checkVersion(doc); err != nil {
		return err
	}

	var head header
	if err := doc.decode(&head); err != nil {
		return err
	}
	if !doc.isTextOrAbsent("seed") {
		return r.errorIn("seed", 0, `write it as hex text in quotes, such as "9f3c41d0"`)
	}
	if head.Game == "" {
		if err := doc.checkKeys([]string{"rules", "start", "map"}, head); err != nil {
			return err
		}
		return r.errorAt(1, `it names no game: add a line such as game = "quest"`)
	}
	r.Setup = NewSetup(head.Game)
	r.Seed, r.Actions, r.Undone, r.Seats = head.Seed, head.Actions, head.Undone, head.Seats
	r.Title, r.Caption, r.Privacy = head.Title, head.Caption, head.Privacy
	r.Icon, r.Steps = plainWord(head.Icon), head.Steps
	for _, rule := range head.Explains {
		r.Explains = append(r.Explains, plainWord(rule))
	}
	if err := doc.decode(r.Setup); err != nil {
		return err
	}
	return doc.checkKeys(nil, head, r.Setup)
}

// Set overrides one house rule, given as KEY=VALUE. A word needs no quotes.
func (r *Record) Set(assignment string) error {
	key, value, found := strings.Cut(assignment, "=")
	if !found || strings.ContainsAny(assignment, "\r\n") {
		return fmt.Errorf("%q is not KEY=VALUE", assignment)
	}
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	isBool := strings.EqualFold(value, "true") || strings.EqualFold(value, "false")
	if value == "" || (!strings.ContainsAny(value[:1], `"'[{+-0123456789`) && !isBool) {
		value = strconv.Quote(value)
	}
	doc, err := parseDocument("", "[rules]\n"+strconv.Quote(key)+" = "+value)
	if err != nil {
		return fmt.Errorf("%.40s: %w", key, err)
	}
	if err := doc.decode(r.Setup); err != nil {
		return err
	}
	if inFile := r.lineOf; inFile != nil {
		r.lineOf = func(faulty string, line int) int {
			if faulty == "rules."+key {
				return 0
			}
			return inFile(faulty, line)
		}
	}
	return doc.checkKeys(nil, r.Setup)
}

// Marshal writes the record as a game file, with every house rule spelt out.
func (r *Record) Marshal() []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nformat = %d\ngame = %q\nseed = %q\n", firstLine, format, r.Setup.Kind(), r.Seed)
	head := header{Title: r.Title, Caption: r.Caption, Icon: r.Icon, Explains: r.Explains, Privacy: r.Privacy}
	for _, key := range keysOf(reflect.ValueOf(head)) {
		text.WriteString(key + "\n")
	}
	writeActions(&text, "actions", r.Actions)
	if len(r.Undone) > 0 {
		writeActions(&text, "undone", r.Undone)
	}
	writeRules(&text, r.Setup)
	writeMap(&text, r.Setup)
	writeTable(&text, "start", part(r.Setup, "Start"))
	writeTables(&text, "seats", r.Seats)
	writeTables(&text, "steps", r.Steps)
	return []byte(text.String() + "\n" + lastLine + "\n")
}

// MarshalPosition writes a position as the keys of a [start] table.
func MarshalPosition(position game.Position) string {
	return strings.Join(keysOf(reflect.ValueOf(position)), "\n") + "\n"
}

// writeTable writes a struct under a heading, unless none of it is set.
func writeTable(text *strings.Builder, name string, table reflect.Value) {
	if keys := keysOf(table); len(keys) > 0 {
		fmt.Fprintf(text, "\n[%s]\n%s\n", name, strings.Join(keys, "\n"))
	}
}

// writeTables writes each struct of a list under a heading of its own.
func writeTables[T any](text *strings.Builder, name string, tables []T) {
	for _, table := range tables {
		fmt.Fprintf(text, "\n[[%s]]\n%s", name, strings.Join(append(keysOf(reflect.ValueOf(table)), ""), "\n"))
	}
}

func writeActions(text *strings.Builder, key string, actions []game.Action) {
	const width = 100
	text.WriteString(key + " = [")
	column := width
	for _, action := range actions {
		if column+len(action) >= width {
			text.WriteString("\n ")
			column = 0
		}
		written, _ := fmt.Fprintf(text, " %q,", strings.Map(plainRune, string(action)))
		column += written
	}
	text.WriteString("\n]\n")
}

// part returns a setup's Rules or Start, whose types differ from game to game.
func part(setup game.Setup, name string) reflect.Value {
	return reflect.ValueOf(setup).Elem().FieldByName(name)
}

// keysOf writes each field of a struct that is set, as "key = value".
func keysOf(table reflect.Value) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(table.Type()) {
		if value := table.FieldByIndex(field.Index); !field.Anonymous && !value.IsZero() {
			keys = append(keys, field.Tag.Get("toml")+" = "+inline(value))
		}
	}
	return keys
}

// inline writes a value as a teacher would type it: tables on one line, and
// boards on many. The library writes neither.
func inline(value reflect.Value) string {
	if value.Kind() == reflect.Struct {
		return "{ " + strings.Join(keysOf(value), ", ") + " }"
	}
	if diagram, ok := value.Interface().(game.Diagram); ok {
		return "\"\"\"\n" + strings.Map(plainRune, strings.Trim(string(diagram), "\n")) + "\n\"\"\""
	}
	line, err := toml.Marshal(map[string]any{"v": value.Interface()})
	if err != nil {
		panic("a setup holds a value that TOML cannot: " + err.Error())
	}
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

// plainRune turns the control characters that can part cells and words into spaces.
func plainRune(r rune) rune {
	if r < ' ' && r != '\n' {
		return ' '
	}
	return r
}
