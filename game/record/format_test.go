package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/record"
)

func typed(t *testing.T, keys string) *record.Record {
	t.Helper()
	file, err := record.Parse("typed.toml", []byte("game = 'classic'\n"+keys))
	require.NoError(t, err)
	return file
}

func TestAFileThatUsesNothingNewIsWrittenAsReleaseOneWould(t *testing.T) {
	file := typed(t, "format = 2\nguesses = []\ntime_left = []\nrules = { strict = false, clock = 0 }")
	save := string(file.Marshal())
	assert.Contains(t, save, "\nformat = 1\n")
	assert.NotRegexp(t, "strict|clock|guesses|time_left", save)

	rules := string(record.MarshalRules("", file.Setup))
	assert.NotRegexp(t, "(?m)^(format|strict|clock)", rules)
	assert.Regexp(t, "(?m)^# strict = false +# no undo", rules)
}

func TestEachNewKeyMakesAFileFormatTwo(t *testing.T) {
	for _, keys := range []string{"rules.strict = true", "rules.clock = 5", "phones = true", "time_left = [3, 4.5]", "guesses = [[], ['E4  bo']]"} {
		file := typed(t, keys)
		assert.Contains(t, string(file.Marshal()), "\nformat = 2\n", keys)
		_, err := load(file.Marshal())
		require.NoError(t, err, keys)
		assert.Equal(t, strings.HasPrefix(keys, "rules"), strings.HasPrefix(string(record.MarshalRules("", file.Setup)), "format = 2\n"), keys)
	}
}

func TestAnOffshootsGuessIsReadInItsOwnNotation(t *testing.T) {
	for text, fault := range map[string]string{
		"electronic'\nguesses = [['E8 mi'], []]":                   "",
		"electronic'\nguesses = [['e8 Bo'], []]":                   `the rank "Bo"`,
		"electronic'\nguesses = [['e3 Ma'], []]":                   "no other player has a piece that started as e3",
		"electronic'\nguesses = [['e8+1 Ma'], []]":                 "no other player has a piece that started as e8+1",
		"legends'\nguesses = [['a8 10', 'b8 M', 'c8 castle'], []]": "",
		"legends'\nguesses = [['a8 Ma'], []]":                      "is not a strength from 1 to 10",
		"four'\nguesses = [['a7 Cn', 'g12+2 Ma'], [], [], []]":     "",
		"four'\nguesses = [['g2+1 Ma'], [], [], []]":               "no other player has a piece that started as g2+1",
		"four'\nguesses = [['g12+ Ma'], [], [], []]":               "write the square that it started on",
		"four'\nguesses = [['g12+256 Ma'], [], [], []]":            "write the square that it started on",
	} {
		if _, err := load([]byte("game = '" + text)); fault == "" {
			assert.NoError(t, err, text)
		} else {
			assert.ErrorContains(t, err, fault, text)
			assert.ErrorContains(t, err, ":2", text)
		}
	}
}

func TestBadTimesAndGuessesAreRefusedWithTheirLine(t *testing.T) {
	for keys, want := range map[string]string{
		"rules.clock = -1":                   "from 0 to 180 minutes",
		"rules.clock = 181":                  "from 0 to 180 minutes",
		"time_left = [60]":                   "there are 1, but the game seats red, blue",
		"time_left = [60, -1]":               "seconds, from 0 up",
		"time_left = [nan, 1]":               "seconds, from 0 up",
		"guesses = [['e7 Ma']]":              "there are 1, but the game seats red, blue",
		"guesses = [['e7'], []]":             "is not a guess",
		"guesses = [['z7 Ma'], []]":          "write the square that it started on",
		"guesses = [['e4 Ma'], []]":          "no piece of blue's started on e4",
		"guesses = [['e7 King'], []]":        `the rank "King"`,
		"guesses = [['e7 Ma', 'E7 Bo'], []]": "e7 is guessed twice",
	} {
		_, err := load([]byte("game = 'classic'\n" + keys))
		require.ErrorContains(t, err, want, keys)
		require.ErrorContains(t, err, ":2: ", keys)
	}
	_, err := load([]byte("game = 'quest'\nguesses = [['a4 Ma'], []]"))
	assert.ErrorContains(t, err, "this game has no guesses")
}

func TestOnlyAGameWithAClockIsLostOnTime(t *testing.T) {
	_, err := typed(t, "actions = ['timeout']").Replay()
	require.ErrorContains(t, err, "no clock")
	played, err := typed(t, "actions = ['timeout']\nrules.clock = 5").Replay()
	require.NoError(t, err)
	assert.Equal(t, game.Status{Turn: game.Nobody, Winner: 1, Reason: "out_of_time"}, played.Status())
}
