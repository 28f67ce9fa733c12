package record

import (
	"fmt"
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
	Format   int           `toml:"format"`
	Game     roster.Kind   `toml:"game"`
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

	var head header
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
	r.Seed, r.Actions, r.Undone, r.Seats = head.Seed, head.Actions, head.Undone, head.Seats
	r.Title, r.Caption, r.Privacy = head.Title, head.Caption, head.Privacy
	r.Icon, r.Steps = plainWord(head.Icon), head.Steps
	for _, rule := range head.Explains {
		r.Explains = append(r.Explains, plainWord(rule))
	}
	if err := doc.Decode(r.Setup); err != nil {
		return err
	}
	return doc.CheckKeys(nil, head, r.Setup)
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
	var typed Record // it has no path, as the fault is not the file's
	doc, err := tomlfile.Parse("[rules]\n" + strconv.Quote(key) + " = " + value)
	if err != nil {
		return fmt.Errorf("%.40s: %w", key, typed.inFile(err))
	}
	if err := doc.Decode(r.Setup); err != nil {
		return typed.inFile(err)
	}
	if lineOf := r.lineOf; lineOf != nil {
		r.lineOf = func(faulty string, line int) int {
			if faulty == "rules."+key {
				return 0
			}
			return lineOf(faulty, line)
		}
	}
	return typed.inFile(doc.CheckKeys(nil, r.Setup))
}
