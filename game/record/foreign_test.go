package record_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
	"dinotable/game/record"
)

func TestAGravonRecordIsPlayedByGravonsRules(t *testing.T) {
	file, err := record.Read("testdata/barrage.xml")
	require.NoError(t, err)
	assert.Equal(t, playtest.Setup(t, game.Classic, "", "army=barrage", "two_squares=5", "quiet_limit=0").(*classic.Setup).Rules, file.Setup.(*classic.Setup).Rules)
	assert.Equal(t, []game.Action{"j4-j6", "e7-e6", "j6-j10"}, file.Actions)
	assert.Equal(t, &record.Recorded{Winner: classic.Red, Reason: classic.ReasonFlag}, file.Recorded)
	assert.Contains(t, outcome(t, []byte(contents(t, "testdata/barrage.xml"))), `winner 0, reason "flag"`)
}

func TestGravonsClassicfreeIsClassic(t *testing.T) {
	file := read(t, "testdata/gravon-classicfree.xml")
	played, err := file.Replay()
	require.NoError(t, err)
	assert.Equal(t, classic.FullArmy(), file.Setup.(*classic.Setup).Rules.Army)
	assert.Equal(t, 3, played.Played())
	assert.False(t, played.Status().Over())
	assert.Equal(t, &record.Recorded{Winner: classic.Red, Reason: classic.ReasonResigned}, file.Recorded)
}

func TestAGravonRecordSeatsItsPlayersByName(t *testing.T) {
	for players, seats := range map[string][]record.Seat{
		`<player id="2">Bob</player><player id="1">Ann</player>`:         {{Name: "Ann"}, {Name: "Bob"}},
		"<player id='1'>\n Zo&#235; &amp;\t<![CDATA[<Co>]]>\n</player>x": {{Name: "Zoë & <Co>"}, {}},
		"<player id='2'>J\xfcrgen {{.Name}}</player>":                    {{}, {Name: "Jürgen {{.Name}}"}},
		`<player id="1">` + strings.Repeat("é", 500) + `</player>`:       {{Name: record.Name(strings.Repeat("é", record.MaxName))}, {}},
		`<player id="1"/><player id="3">Cy</player>`:                     nil,
	} {
		text := regexp.MustCompile(`(?s)<player.*</player>`).ReplaceAllLiteralString(contents(t, "testdata/barrage.xml"), players)
		file, err := record.Parse("game.xml", []byte(text))
		require.NoError(t, err, players)
		assert.Equal(t, seats, file.Seats)
		saved, err := record.Parse("game.toml", file.Marshal())
		require.NoError(t, err, players)
		assert.Equal(t, seats, saved.Seats)
	}
}

func TestAUCCLogSeatsItsProgramsByName(t *testing.T) {
	log := strings.Replace(contents(t, "testdata/surrender.log"), "./bob BLUE SETUP", `..\agents\Big Bob.py blue setup`, 1)
	file, err := record.Parse("log", []byte(log))
	require.NoError(t, err)
	assert.Equal(t, []record.Seat{{Name: "ann"}, {Name: "Big Bob.py"}}, file.Seats)
}

func TestABrokenGravonRecordIsRefusedAtItsLine(t *testing.T) {
	for _, fault := range []struct{ from, to, message string }{
		{`"barrage"`, `"ultimate"`, ":3: the game type"},
		{`"MBC`, `"MB`, ":4: the field has 99 characters"},
		{`"MBC`, `"M?C`, ":4: the field cannot have '?' on b1"},
		{`"MBC`, `"MLC`, ":4: start.board: f1: one Marshal too many"},
		{`"E6"`, `"E0"`, ":6: the move from"},
		{`winner="1"`, `winner="7"`, ":10: a result of type"},
		{`</game>`, `</game><game/>`, ":11: it holds more than one game"},
		{`</game>`, ``, ":12: broken XML"},
		{`<field`, `<meadow`, "not a Gravon record"},
	} {
		_, err := load([]byte(strings.Replace(contents(t, "testdata/barrage.xml"), fault.from, fault.to, 1)))
		assert.ErrorContains(t, err, fault.message)
	}
}

// uccLog is three moves, and then an ending from line 14 on.
func uccLog(t *testing.T, ending string) []byte {
	t.Helper()
	opening, _, _ := strings.Cut(contents(t, "testdata/surrender.log"), "2 BLU:")
	return []byte(opening + ending)
}

const (
	blueEnds  = "Game ends on BLUE's turn - REASON: "
	surrender = "2 BLU: SURRENDER OK\n" + blueEnds + "This player has surrendered!\n"
	timeout   = "2 BLU: \n" + blueEnds + "Response timeout after 2.000000 seconds.\n"
	sigpipe   = "Game ends on RED's turn - REASON: SIGPIPE - Broken pipe (AI program no longer running)\n./ann RED ILLEGAL 2 146 146\n"
	blueLoses = "./bob BLUE ILLEGAL 2 146 146\n"
)

func TestAUCCLogStatesItsResult(t *testing.T) {
	for ending, recorded := range map[string]record.Recorded{
		surrender + "./bob BLUE SURRENDER 2 146 146\n": {Winner: classic.Red, Reason: classic.ReasonResigned},
		surrender + sigpipe:                            {Winner: classic.Red, Reason: classic.ReasonResigned},
		timeout + blueLoses:                            {Winner: classic.Red, Reason: "illegal"},
		timeout + sigpipe:                              {Winner: classic.Red, Reason: "illegal"},
		"2 BLU: NO_MOVE\n" + blueEnds + "Unintelligable response\n" + blueLoses:              {Winner: classic.Red, Reason: "illegal"},
		blueEnds + "Game declared a draw after 2 turns\n./bob BLUE DRAW_DEFAULT 2 146 146\n": {Winner: game.Nobody, Reason: "turn_limit"},
	} {
		file, err := record.Parse("log", uccLog(t, ending))
		if assert.NoError(t, err, ending) {
			assert.Equal(t, &recorded, file.Recorded, ending)
			assert.Equal(t, []game.Action{"a4-a6", "a7-a6", "e4-e5"}, file.Actions)
		}
	}
}

func TestAnIllegalUCCMoveIsRefusedByOurRulesToo(t *testing.T) {
	for move, rule := range map[string]game.Rule{"2 6 UP": classic.RuleLake, "0 9 DOWN": game.RuleNotation, "1 6 UP 0": classic.RuleStraight} {
		_, err := load(uccLog(t, "2 BLU: "+move+" ILLEGAL\n"+blueEnds+"Illegal move\n"+blueLoses))
		var refused *record.Refused
		require.ErrorAs(t, err, &refused)
		assert.Equal(t, []any{4, rule}, []any{refused.Number, refused.Rule})
	}
}

func TestTheLogOfACrashedGameIsRefused(t *testing.T) {
	for ending, line := range map[string]int{
		"":                                 13,
		sigpipe:                            14,
		"2 BLU: " + sigpipe:                14,
		"Segmentation fault\n" + surrender: 14,
		surrender:                          15,
		timeout:                            15,
		surrender + blueEnds + "Internal error\n" + blueLoses: 15,
	} {
		_, err := load(uccLog(t, ending))
		require.ErrorContains(t, err, fmt.Sprintf("my.toml:%d: ", line), ending)
	}
	_, err := load([]byte("./ann RED SETUP\nINVALID!\n"))
	assert.ErrorContains(t, err, "my.toml:2: ")
}
