package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/record"
)

func TestALessonsKeysAreTidiedAndSurviveASave(t *testing.T) {
	text := []byte(quest3 + `Caption = """Zoë's
  "turn" \\ now """
icon = " TRex"
explains = ["Exposed "]
[[steps]]
Say = " Roll! "
view = "PUBLIC"
try = "roll"
ask = True
then = "Good."
[[steps]]
say = "Again?"
refused = "roll"
[[steps]]
play = "a4"
`)
	for range 2 {
		file, err := record.Parse("my.toml", text)
		require.NoError(t, err)
		assert.EqualValues(t, `Zoë's "turn" \ now`, file.Caption)
		assert.Equal(t, "trex", file.Icon)
		assert.Equal(t, []game.Rule{"exposed"}, file.Explains)
		assert.Equal(t, []record.Step{
			{Say: "Roll!", View: record.Public, Try: "roll", Ask: true, Then: "Good."},
			{Say: "Again?", Refused: "roll"},
			{Play: "a4"},
		}, file.Steps)
		text = file.Marshal()
	}
}
