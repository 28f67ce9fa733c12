package record_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

const ringPath = "testdata/ring.toml"

func onMap(tb testing.TB, text string) *magajaja.Setup {
	tb.Helper()
	own, err := record.ParseMap("map.toml", []byte(text))
	require.NoError(tb, err)
	return &magajaja.Setup{Rules: magajaja.DefaultRules(), Map: own}
}

// nested moves a map file's keys under [map], and keeps their lines.
func nested(text string) string {
	_, keys, _ := strings.Cut(text, "\n")
	return "game = 'magajaja'\nmap." + regexp.MustCompile(`(?m)^\[([a-z])`).ReplaceAllString(keys, "[map.$1")
}

// Each fault rewrites the ring, in pairs of old and new text. The line at fault
// is the one with ◀, or else the one that opens with at.
var mapFaults = []struct {
	edits       []string
	at, message string
}{
	{[]string{"id = 7,", "id = 6,◀"}, "", "the id 6 is given twice"},
	{[]string{"id = 7,", "id = 20,◀"}, "", "ids run from 0 to 19"},
	{[]string{"id = 7,", "id = -1,◀"}, "", "ids run from 0 to 19"},
	{[]string{"id = 7,", "◀"}, "", "needs an id"},
	{[]string{"id = 7,", "id = '7',◀"}, "", "a whole number"},
	{[]string{"id = 7,", "id = 7, ikon = 'sea',◀"}, "", `did you mean "icon"?`},
	{[]string{"id = 5,", "id = 5, icon = 'forrest',◀"}, "", `did you mean "forest"?`},
	{[]string{"x = 1410, y = 300", "x = 1601, y = 300◀"}, "", "off the canvas"},
	{[]string{"x = 1410, y = 300", "x = 1410, y = -1◀"}, "", "off the canvas"},
	{[]string{"x = 1410, y = 300", "x = 1370, y = 300◀"}, "", "space 9 overlaps space 8"},
	{[]string{"spaces = [", "spaces = [◀" + strings.Repeat("{},", 80)}, "", "limit of 80 spaces"},
	{[]string{"[3, 4]", "\n[3, 40]◀"}, "", "leads nowhere"},
	{[]string{"[4, 5]", "\n[4, 4]◀"}, "", "to itself"},
	{[]string{"[5, 6]", "\n[5, 6],\n[1, 0]◀"}, "", "joined twice"},
	{[]string{"[5, 6]", "\n[5, 6, 7]◀"}, "", "has 2 ends"},
	{[]string{"[5, 6]", "[5, 6], [0, 2], [0, 3], [0, 4], [0, 5],\n[0, 6]◀"}, "", "limit of 6 paths"},
	{[]string{"water =", "◀watter ="}, "", `did you mean "water"?`},
	{[]string{`y = 300, icon = "sea"`, "y = 300"}, "spaces", "2 spaces show the sea icon"},
	{[]string{"id = 5,", "id = 5, icon = 'sea',"}, "spaces", "3 spaces have no icon"},
	{[]string{"[6, 7], ", "", "[7, 8], ", ""}, "  { id = 7,", "no paths join space 7"},
	{[]string{"[19, 0]", "[19, 1]", "[4, 5]", "[4, 6]", "[5, 6]", "[5, 1]"}, "[paths]", "the eggs cannot be dealt"},
	{[]string{"mosasaurus = 4", "mosasaurus = 0", "eoraptor = 4", "eoraptor = 9"}, "[cards]", "no egg can travel"},
	{[]string{"mosasaurus = 4", "mosasaurus = 3"}, "[cards]", "2 players need 12 movement cards"},
	{[]string{"mosasaurus = 4", ""}, "[cards]", "mosasaurus cards are not counted"},
	{[]string{"mosasaurus = 4", "mosasaurus = 101◀"}, "", "not from 0 to 100"},
	{[]string{`"red green", "blue yellow", "red blue"`, "◀"}, "", "from 1 to 50 tasks"},
	{[]string{`"red green"`, `"red gren"◀`}, "", `did you mean "green"?`},
}

func TestAMapThatCannotBePlayedIsRefusedWithItsLine(t *testing.T) {
	for _, fault := range mapFaults {
		text := strings.NewReplacer(fault.edits...).Replace(contents(t, ringPath))
		if fault.at != "" {
			text = strings.Replace(text, "\n"+fault.at, "\n◀"+fault.at, 1)
		}
		before, after, _ := strings.Cut(text, "◀")
		_, alone := record.ParseMap("my.toml", []byte(before+after))
		_, inGame := load([]byte(nested(before + after)))
		for _, err := range []error{alone, inGame} {
			require.ErrorContains(t, err, fmt.Sprintf("my.toml:%d: ", 1+strings.Count(before, "\n")), fault.message)
			assert.ErrorContains(t, err, fault.message)
		}
	}
}

func TestASpaceUnderAHeadingOfItsOwnIsBlamedThere(t *testing.T) {
	_, err := record.ParseMap("my.toml", []byte("[[spaces]]\nid = 0\nx = 0\ny = 0\n[[spaces]]\nID = 0\nX = 500\nY = 0\n"))
	assert.ErrorContains(t, err, "my.toml:5: spaces: the id 0 is given twice")
}

func TestHouseRulesMustSuitTheMap(t *testing.T) {
	ring := nested(contents(t, ringPath))
	_, err := load([]byte(ring + "[rules]\ngoal = 1\nplayers = 3\n"))
	require.ErrorContains(t, err, "my.toml:40: rules.players: 3 players need 18 movement cards")
	_, err = load([]byte(strings.Replace(ring, `, "red blue"`, "", 1)))
	assert.ErrorContains(t, err, "my.toml:37: map.tasks.pairs: 2 players share 8 tasks")
}

func TestSavesAndHouseRulesCarryTheirMap(t *testing.T) {
	whole := contents(t, ringPath)
	withoutDecks, _, _ := strings.Cut(whole, "[cards]")
	for _, text := range []string{whole, withoutDecks} {
		setup := onMap(t, text)
		for _, data := range [][]byte{(&record.Record{Setup: setup}).Marshal(), record.MarshalRules("", record.RulesOnly(setup))} {
			file, err := record.Parse("saved", data)
			require.NoError(t, err)
			assert.Equal(t, game.Setup(setup), file.Setup)
		}
	}
}

func TestAMapReadsTheSameHoweverItWasSavedOrTyped(t *testing.T) {
	want, err := record.ReadMap(ringPath)
	require.NoError(t, err)
	for _, variants := range []map[string]func(string) []byte{editors, typists} {
		for name, vary := range variants {
			got, err := record.ParseMap(name, vary(contents(t, ringPath)))
			require.NoError(t, err)
			assert.Equal(t, want, got, name)
		}
	}
}

func TestOurIslandsFileIsAMapThatDealsTheSameGames(t *testing.T) {
	ours, err := record.NewSetup(game.Magajaja).Begin(7)
	require.NoError(t, err)
	copied, err := onMap(t, string(magajaja.IslandFile())).Begin(7)
	require.NoError(t, err)
	assert.Equal(t, ours, copied)
	assert.Same(t, ours.View(0).(magajaja.View).Island, copied.View(0).(magajaja.View).Island)
}
