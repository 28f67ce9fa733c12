package formation

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
)

// Check says why the formation's file would be refused.
func (f Formation) Check() error {
	_, err := parse("", f.Marshal())
	return err
}

// Marshal writes the formation as a setup file.
func (f Formation) Marshal() []byte {
	var text strings.Builder
	key := func(name string, value any) {
		line, _ := toml.Marshal(map[string]any{name: value}) // words and numbers cannot fail
		text.Write(line)
	}
	key("name", f.Name)
	key("about", f.About)
	key("game", f.Game)

	var rows game.Diagram
	if f.Game == game.Classic {
		key("army", f.classicArmy())
		rows = home(classic.Grid()).Draw(2, func(at game.Square) string { return cmp.Or(f.ranks[at.Row][at.Col].Code(), ".") })
	} else {
		key("pieces", f.triumphArmy())
		key("eggs", f.eggs)
		rows = home(junior.Grid()).Draw(1, func(at game.Square) string { return f.species[at.Row][at.Col].Code() })
	}
	return fmt.Appendf(nil, "%s\n# As their owner sees them, with the front row first.\nrows = \"\"\"\n%s\"\"\"\n", &text, rows)
}
