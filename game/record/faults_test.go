package record_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game/match"
	"dinotable/game/record"
)

const triumphBoard = `. . . pX
o3 . . .
. . . .
. . . .
. . . .
. . . .
. . . .
. . . p6
oX . . .`

func withRow(row string) string { return strings.Replace(triumphBoard, ". . . p6", row, 1) }

const (
	quest3    = "# A comment\n\ngame = \"quest\"\n"
	triumph3  = "# A comment\n\ngame = \"triumph\"\n"
	classic3  = "# A comment\n\ngame = \"classic\"\n"
	magajaja3 = "# A comment\n\ngame = \"magajaja\"\n"
	emptyRow  = ". . . . . . . . . .\n"
)

// In each file, ◀ marks the line at fault.
var faults = []struct{ file, message string }{
	// Keys.
	{quest3 + "acions = []◀\n", `did you mean "actions"?`},
	{"\ngme = \"quest\"◀\n", `did you mean "game"?`},
	{"seed = \"1\"◀\n", "names no game"},
	{quest3 + "[rule]◀\nfirst = \"orange\"\n", `did you mean "rules"?`},
	{quest3 + "[rules]\nfirst = \"orange\"\nmeteorit = \"gentle\"◀\n\n", `did you mean "meteorite"?`},
	{quest3 + "[Rules]\n\nMatch-Again = true◀\n", `did you mean "match_again"?`},
	{quest3 + "[rules]\nquiet_limit = 0◀\n", `"quiet_limit" is not one of`},
	{quest3 + "[rules]\nactions = [◀\n\"roll\",\n]\n", "belongs at the top"},
	{quest3 + "meteorite = \"gentle\"◀\n", "belongs under [rules]"},
	{quest3 + "[start]\nfirst = \"orange\"◀\n", "belongs under [rules]"},
	{quest3 + "[rules]\nturn = \"orange\"◀\n", "belongs under [start]"},
	{quest3 + "\nrules.frist = \"orange\"◀\n\n", `did you mean "first"?`},
	{quest3 + "\nrule.first = \"orange\"◀\n\n", `did you mean "rules"?`},
	{quest3 + "[rules]\nfirst = \"orange\"\nFirst = \"purple\"◀\n", "given twice"},
	{quest3 + "[rules]\nfirst = \"orange\"\nfirst = \"purple\"◀\n\n", "given twice"},
	{quest3 + "[rules]\n\n[rules]◀\n", "given twice"},
	{quest3 + "[rules]\n\"a.b\" = 1◀\n", `"a.b"`},
	{triumph3 + "[start]\nbord = \"\"\"◀\n" + triumphBoard + "\"\"\"\n", `did you mean "board"?`},
	{magajaja3 + "[start]\n\ntokens = { sea = 1, forrest = 3 }◀\n\n", `did you mean "forest"?`},
	{magajaja3 + "[start.tokens]\nsea = 1\nforrest = 3◀\n\n", `did you mean "forest"?`},

	// Values.
	{"\ngame = \"chess\"◀\n", `"chess" is not one of`},
	{quest3 + "format = 3◀\nnovelty = 1\n", "a newer Dino Table"},
	{quest3 + "format = \"1\"◀\n", "a whole number, without quotes"},
	{quest3 + "seed = 12◀\n", "hex text in quotes"},
	{quest3 + "seed = \"xyz\"◀\n", "not a seed"},
	{quest3 + "actions = \"roll\"◀\n", "a list in [brackets]"},
	{quest3 + "actions = [\"roll\", 5]◀\n", "each item must be text in quotes"},
	{quest3 + "rules = 3◀\n", "a table"},
	{quest3 + "[rules]\nmatch_again = \"yes\"◀\n", "true or false"},
	{quest3 + "[rules]\nmeteorite = [\"gentle\"]◀\n", "it must be text in quotes"},
	{quest3 + "[rules]\nmeteorite = \"gentel\"◀\n", `did you mean "gentle"?`},
	{quest3 + "[rules]\npieces = [◀\n1, 2,\n]\n", "needs 7 items, not 2"},
	{quest3 + "[rules]\npieces = [1, 4, 4, 3, 1, 1, 3]◀\n", "add up to 17"},
	{quest3 + "[start]\norange_eggs = [\"nest\", \"nest\", \"stolen\"]◀\n", "twice"},
	{triumph3 + "[rules]\nquiet_limit = 1.5◀\n", "a whole number"},
	{triumph3 + "[rules]\nquiet_limit = [1]◀\n", "it must be a whole number"},
	{triumph3 + "[RULES]\n\nQuiet_Limit = -1◀\n", "below 0"},
	{classic3 + "[rules]\narmy = { Ma = 1, Xx = 1 }◀\n", `the rank "Xx"`},
	{classic3 + "\n[rules.army]◀\nMa = 1\n", "exactly one Flag"},
	{classic3 + "[rules]\narmy.Ma = 1◀\n", "exactly one Flag"},
	{magajaja3 + "[start]\n\ntokens = { sea = 0 }◀\n", "no icon"},
	{magajaja3 + "[start]\n\neggs = { red = \"one\" }◀\n", "a whole number"},
	{magajaja3 + "[start]\n\nhands = [\"eoraptor\"]◀\n", "each item must be a list"},
	{magajaja3 + "[start]\n\ntasks = { sea = [\"red\"] }◀\n", "not a task"},
	{magajaja3 + "[start.tasks]\nforest = []\nsea = [\"red red\"]◀\n", "not a task"},

	// Seats.
	{quest3 + "[[seats]]\nlevel = \"esy\"◀\n\n[[seats]]\nlevel = \"easy\"\n", `did you mean "easy"?`},
	{quest3 + "[[seats]]\nlevel = \"easy\"\n\n[[seats]]\nlevel = \"esy\"◀\n", `did you mean "easy"?`},
	{quest3 + "[[seats]]\nlevl = \"easy\"◀\n\n[[seats]]\nlevl = \"easy\"\n", `did you mean "level"?`},
	{quest3 + "[[seats]]\n\n[[seats]]\navatr = \"fox\"◀\n", `did you mean "avatar"?`},
	{quest3 + "[[seats]]◀\nhelp = \"all\"\n", "the game seats orange, purple"},
	{quest3 + "seats = [\n{ help = \"al\" },◀\n{ help = \"all\" },\n]\n", `"al" is not one of`},
	{quest3 + "[[seats]]\nName = 'A'\n[[seats]]◀\nname = 'B'\nName = 'C'\n", "name is given twice, once as Name"},
	{quest3 + "seats = [\n{ Name = 'A' },\n{ name = 'B', NAME = 'C' },◀\n]\n", "given twice"},

	// Lessons.
	{quest3 + "caption = '" + strings.Repeat("é", 201) + "'◀\n", "limit of 200 characters"},
	{quest3 + "explains = 'exposed'◀\n", "a list in [brackets]"},
	{quest3 + "[[steps]]\nsay = 'Hello.'\n[[steps]]\nrefuse = 'a4'◀\n", `did you mean "refused"?`},
	{quest3 + "[[steps]]\nask = true\n[[steps]]\nask = 'yes'◀\n", "true or false"},
	{quest3 + "[[steps]]\ntry = ['roll']◀\n", "text in quotes"},
	{quest3 + "[[steps]]\ncaption = 'Hello.'◀\n", "belongs at the top"},

	// Syntax.
	{"```toml◀\n" + quest3 + "```\n", "take out the lines of"},
	{"\ngame = “quest”◀\n\n", "curly quotes"},
	{"\ngame = \"quest”◀\n\n", "curly quotes"},
	{quest3 + "actions = [\n\"roll\",\n‘a6’,◀\n]\n", "curly quotes"},
	{"\ngame = quest◀\n\n", "text needs quotes"},
	{"\ngame = triumph◀\n\n", "text needs quotes"},
	{quest3 + "seed = 9f3c◀\n\n", "text needs quotes"},
	{"\ngame = \"quest◀\n\n", "closing quote"},
	{"\ngame =◀\n\n", "expected value"},
	{"\ngame: \"quest\"◀\n\n", "="},
	{quest3 + "[rules◀\n\n", "]"},
	{quest3 + "[rules]\nmatch_again◀\n\n", "="},
	{quest3 + "actions = [\n\"roll\" \"a6\",◀\n]\n", "comma"},
	{quest3 + "actions = [◀\n\"roll\",\n\n", "never closed"},
	{triumph3 + "[start]\nboard = \"\"\"◀\n" + triumphBoard + "\n", "never closed"},
	{quest3 + "actions = [◀\n\"roll\"", "never closed"},
	{quest3 + "actions = [\"roll\",\n[rules]◀\n", "never closed"},
	{quest3 + "actions = [\"roll\"\n[rules]◀\n", "never closed"},
	{triumph3 + "[start]\nboard = \"◀\n" + triumphBoard + "\"\n", `between """ and """`},

	// Boards.
	{triumph3 + "[start]\nboard = \"\"\"\n" + withRow(". . p6◀") + "\"\"\"\n", "has 3 cells; it needs 4"},
	{triumph3 + "[start]\nboard = '''\n" + withRow(". . p6◀") + "'''\n", "has 3 cells; it needs 4"},
	{triumph3 + "[start]\nboard = \"\"\"" + withRow(". . . p7◀") + "\"\"\"\n", `d2: "p7" is not a piece`},
	{triumph3 + "[start]\nboard = \"\"\"  \n\n" + withRow("\n. . p6 p6◀") + "\"\"\"\n", "one T. rex too many"},
	{triumph3 + "[start]\nboard = \"\"\"\n\n\n" + withRow(". . . . .◀") + "\"\"\"\n", "has 5 cells"},
	{triumph3 + "[start]\nboard = \"" + strings.ReplaceAll(withRow(". p6"), "\n", `\n`) + "\"◀\n", "has 2 cells"},
	{triumph3 + "start = { board = \"\"\"\n" + withRow(". p6◀") + "\"\"\" }\n", "has 2 cells"},
	{triumph3 + "[start]\nboard = \"\"\"\n" + triumphBoard + "\n. . . .◀\n\"\"\"\n", "more than 9 rows"},
	{triumph3 + "[start]\nboard = \"\"\"◀\n" + withRow("") + "\"\"\"\n", "has 8 rows; it needs 9"},
	{triumph3 + "[start]\nboard = \"\"◀\n", "blank"},
	{classic3 + "[start]\nboard = \"\"\"\nrMa . . . . . . . . .\n" + emptyRow + ". rma . . . . . . . .◀\n\"\"\"\n", "b8: one Marshal too many"},
	{classic3 + "[start]\nboard = \"\"\"\n" + strings.Repeat(emptyRow, 4) + ". . rMa ~ . . ~ ~ . .◀\n\"\"\"\n", "in a lake"},
	{classic3 + "[start]\nboard = \"\"\"\n" + emptyRow + "~ . . . . . . . . .◀\n\"\"\"\n", "the lakes are"},
}

func load(data []byte) (*match.Match, error) {
	file, err := record.Parse("my.toml", data)
	if err != nil {
		return nil, err
	}
	return file.Replay()
}

func TestEachFaultGetsOnePlainMessageWithItsLine(t *testing.T) {
	for _, fault := range faults {
		before, _, _ := strings.Cut(fault.file, "◀")
		for _, lineEnd := range []string{"\n", "\r\n"} {
			_, err := load([]byte(strings.NewReplacer("◀", "", "\n", lineEnd).Replace(fault.file)))
			ok := assert.ErrorContains(t, err, fmt.Sprintf("my.toml:%d: ", 1+strings.Count(before, "\n")), "%q", fault.file) &&
				assert.ErrorContains(t, err, fault.message, "%q", fault.file) &&
				assert.NotRegexp(t, `\n|toml: |destination|int64|record\.`, err.Error())
			if !ok {
				break
			}
		}
	}
}

func TestAFileWithTwoFaultsAlwaysGetsTheSameMessage(t *testing.T) {
	for range 20 {
		_, err := load([]byte(classic3 + "[rules]\nrescue = 1\nfirst = 2\narmy = 3\ntwo_squares = true\n"))
		require.ErrorContains(t, err, "my.toml:5: ")
	}
}

func TestWhatIsNotAGameFileIsRefused(t *testing.T) {
	for data, reason := range map[string]string{"": "it is empty", "\r\n": "it is empty", "\x89PNG\r\n\x1a\n\x00\x00": "not a text file"} {
		_, err := load([]byte(data))
		require.ErrorContains(t, err, reason)
	}
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing.toml")} {
		_, err := record.Read(path)
		assert.ErrorContains(t, err, path+": cannot be read")
	}
}

func TestAFileFromANewerVersionIsKnownWhateverFollowsItsFormat(t *testing.T) {
	for _, text := range []string{"# Dino Table game\nformat = 3\n<not TOML", "game = 'chess'\nFormat=3"} {
		_, err := load([]byte(text))
		require.ErrorIs(t, err, record.ErrNewer)
		assert.ErrorContains(t, err, "my.toml:2: format: a newer Dino Table")
	}
}
