package tomlfile_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game/internal/tomlfile"
)

type pet struct {
	Name string `toml:"name"`
	Legs int    `toml:"legs"`
	Tame bool   `toml:"tame"`
}

type zoo struct {
	Keeper pet   `toml:"keeper"`
	Pets   []pet `toml:"pets"`
}

func read(text string) (file zoo, err error) {
	doc, err := tomlfile.Parse(text)
	if err != nil {
		return file, err
	}
	if err := doc.Decode(&file); err != nil {
		return file, err
	}
	return file, doc.CheckKeys(nil, file)
}

func TestAFaultIsExplainedAtItsLine(t *testing.T) {
	const opening = "[[pets]]\nlegs = 4\n[[pets]]\n"
	for slip, reason := range map[string]string{
		`legs = "two"`: "pets.legs: it must be a whole number, without quotes",
		`leggs = 2`:    `the key "leggs" is not known; did you mean "legs"?`,
		`name = Rex`:   "this is not a whole number, true or false; text needs quotes",
	} {
		_, err := read(opening + slip)
		assert.Equal(t, &tomlfile.Error{Line: 4, Reason: reason}, err, slip)
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	want := zoo{Keeper: pet{Name: "Zoë", Legs: 2}, Pets: []pet{{Name: `"Rex"`, Tame: true}, {}}}
	var text strings.Builder
	tomlfile.WriteTable(&text, "keeper", reflect.ValueOf(want.Keeper))
	tomlfile.WriteTables(&text, "pets", want.Pets)
	got, err := read(text.String())
	require.NoError(t, err)
	assert.Equal(t, want, got)
}
