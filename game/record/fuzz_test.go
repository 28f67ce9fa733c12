package record_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// checkAnyFile demands one short message, or else a game that saves and loads.
func checkAnyFile(t *testing.T, data []byte) {
	file, err := record.Parse("fuzzed", data)
	var played *match.Match
	if err == nil {
		played, err = file.Replay()
	}
	if played == nil {
		var fault *record.Error
		require.ErrorAs(t, err, &fault)
		require.NotContains(t, fault.Error(), "\n")
		require.LessOrEqual(t, fault.Line, 1+bytes.Count(data, []byte("\n"))+bytes.Count(data, []byte("\r")))
		return
	}
	file.Actions, file.Undone = played.Actions()
	again, err := load(file.Marshal())
	require.NoError(t, err, "%s", file.Marshal())
	require.Equal(t, played.View(game.Referee), again.View(game.Referee))
}

func FuzzGameFile(f *testing.F) {
	for _, path := range frozen(f) {
		f.Add([]byte(contents(f, path)))
	}
	for _, fault := range faults {
		f.Add([]byte(strings.ReplaceAll(fault.file, "◀", "")))
	}
	f.Fuzz(checkAnyFile)
}

func FuzzGravon(f *testing.F) {
	f.Add([]byte(contents(f, "testdata/barrage.xml")))
	f.Fuzz(checkAnyFile)
}

func FuzzUCC(f *testing.F) {
	f.Add([]byte(contents(f, "testdata/surrender.log")))
	f.Fuzz(checkAnyFile)
}
