package formation_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/formation"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

const (
	emptyRow = ". . . . . . . . . .\n"
	frontRow = "Sc Sc Ma Ge Sp Mi . . . .\n"
	backRow  = "Fl Bo . . . . . . . .\n"
	eggs     = "eggs = ['nest', 'stolen', 'meteorite']\n"
	stampede = "rows = '''\n4 6 5 4\n3 4 1 3\n2 3 3 2\nX 2 2 X\n'''\n"
)

func barrage(secondRow string) string {
	return "game = 'classic'\nrows = '''\n" + frontRow + secondRow + emptyRow + backRow + "'''\n"
}

// In each file, ◀ marks the line at fault.
var faults = []struct{ file, message string }{
	{barrage(". . .◀\n"), "this row has 3 cells; it needs 10"},
	{barrage("Ma . . . . . . . . .◀\n"), "one Marshal too many"},
	{barrage("Mar . . . . . . . . .◀\n"), `did you mean "Ma"?`},
	{barrage("major . . . . . . . . .◀\n"), `did you mean "Mj"?`},
	{barrage("Xx . . . . . . . . .◀\n"), `"Xx" is not one of "Ma", "Ge"`},
	{strings.Replace(barrage(""), "'''", "'''◀", 1), "has 3 rows; it needs 4"},
	{strings.Replace(barrage(emptyRow), "'''\nSc", "'''◀\n.", 1), "the army has 2 of the Scout, and this setup has 1"},
	{barrage(emptyRow) + "abuot = 'x'◀\n", `did you mean "about"?`},
	{barrage(emptyRow) + "about = '" + strings.Repeat("é", 201) + "'◀\n", "limit of 200"},
	{barrage(emptyRow) + "army = { Ma = 1 }◀\n", "exactly one Flag"},
	{barrage(emptyRow) + "eggs = []◀\n", "only Triumph"},
	{barrage(emptyRow) + "pieces = [1, 4, 4, 3, 1, 1, 2]◀\n", "the key army"},
	{barrage(emptyRow) + "name = “Mine”◀\n", "curly quotes"},
	{"game = 'classic'\narmy = { Sc = 1, Bo = 1, Fl = 1 }\nrows = '''◀\n" + emptyRow + emptyRow + "Bo . . . . . . . . .\nSc Fl . . . . . . . .'''", "no first move"},
	{"\ngame = 'quest'◀\n", `game = "triumph"`},
	{"game = 'triumph'\narmy = 'duel'◀\n", "the key pieces"},
	{"game = 'triumph'\npieces = [1, 1, 1, 1, 1, 1, 1]◀\n", "add up to 7"},
	{"game = 'triumph'\neggs = ['nest', 'nest', 'stolen']◀\n" + stampede, "one of each egg"},
	{"game = 'triumph'\neggs = ['nest', 'stolen', 'meteorit']◀\n" + stampede, `did you mean "meteorite"?`},
	{"game = 'triumph'\n" + eggs + strings.Replace(stampede, "1 3", "6 3◀", 1), "one T. rex too many"},
	{"game = 'triumph'\npieces = [12, 0, 0, 0, 0, 0, 4]\n" + eggs + "rows = '''◀\n1 1 1 1\nX X X X\n1 1 1 1\n1 1 1 1'''", "seal off"},
}

func TestEachFaultGetsItsLineAndTheNearestWord(t *testing.T) {
	for _, fault := range faults {
		before, after, _ := strings.Cut(fault.file, "◀")
		_, err := library.Parse("my.toml", []byte(before+after))
		require.ErrorContains(t, err, fmt.Sprintf("my.toml:%d: ", 1+strings.Count(before, "\n")), fault.file)
		assert.ErrorContains(t, err, fault.message)
	}
}

func TestATypedSetupNeedsNoNameAndNoArmy(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Zoë の陣.toml")
	typed := "\ufeff" + strings.ReplaceAll(strings.ToUpper(barrage(emptyRow)), "\n", " \r\n\r\n")
	require.NoError(t, os.WriteFile(path, []byte(typed), 0o600))
	want, err := library.Parse("clean", []byte("name = 'Zoë の陣'\narmy = 'barrage'\n"+barrage(emptyRow)))
	require.NoError(t, err)
	want.Path = path
	got, err := library.Read(path)
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

type heapSetup struct{ game.Setup }

func (heapSetup) Kind() game.Kind { return "heap" }

func init() { roster.Setups.Add(func() game.Setup { return heapSetup{} }) }

func TestASetupCanNameAGameThatJoined(t *testing.T) {
	joined := formation.Library{"heap": library[game.Classic]}
	read, err := joined.Parse("my.toml", []byte(strings.Replace(barrage(emptyRow), "classic", " Heap ", 1)))
	require.NoError(t, err)
	assert.Equal(t, game.Kind("heap"), read.Game)
	again, err := joined.Parse("written", read.Marshal())
	require.NoError(t, err)
	assert.Equal(t, read, again)

	_, err = joined.Parse("my.toml", []byte("game = 'heep'"))
	assert.EqualError(t, err, `my.toml:1: game: "heep" is not known; did you mean "heap"?`)
}

func FuzzSetupFile(f *testing.F) {
	for _, named := range allBuiltIn() {
		f.Add(named.Marshal())
	}
	f.Add([]byte(inModern))
	f.Add([]byte("Ours\n" + strings.ReplaceAll(inVintage, " ", "")))
	for _, fault := range faults {
		f.Add([]byte(strings.Replace(fault.file, "◀", "", 1)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := library.Parse("fuzzed", data)
		if err != nil {
			require.ErrorAs(t, err, new(*record.Error))
			require.NotContains(t, err.Error(), "\n")
			return
		}
		again, err := library.Parse("written", read.Marshal())
		require.NoError(t, err)
		require.Equal(t, read, again)
	})
}
