package record_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/record"
)

const forumRows = "2 2 2 2 9 10 2 2 2 2\n6 6 6 6 7 7 7 8 8 S\n3 3 4 4 4 4 5 5 5 5\nF B B B B B B 3 3 3\n"

// demonSetup gives each of 40 pieces a column and a row, as the Demon of Ignorance does.
func demonSetup() (data []byte) {
	for piece := range byte(40) {
		data = append(data, piece%10, piece/10)
	}
	return data
}

func assertHolds(t *testing.T, err error, content record.Content, message string) {
	t.Helper()
	var fault *record.Error
	require.ErrorAs(t, err, &fault, content)
	assert.Equal(t, content, fault.Holds, fault.Reason)
	assert.Contains(t, fault.Error(), message)
}

func TestAFileThatIsNoGameAndNoMapIsNamedForWhatItIs(t *testing.T) {
	strados := contents(t, "testdata/strados.gsn")
	for _, file := range []struct {
		data    string
		content record.Content
		message string
	}{
		{strados, "strados", "StraDoS"},
		{string(editors["UTF-16"](strados)), "strados", "StraDoS"},
		{string(demonSetup()), "demon", "Demon of Ignorance"},
		{string(slices.Repeat(demonSetup(), 25_000)), "demon", "Demon of Ignorance"},
		{forumRows, "setup", "dinotable setup"},
		{"My best one\n" + strings.ReplaceAll(forumRows, " ", ""), "setup", "dinotable setup"},
		{"name = 'Ours'\ngame = 'classic'\nrows = '''\n" + forumRows + "'''", "setup", "dinotable setup"},
		{"language = 'nl'\nzoom = 150\n", "settings", "settings file"},
		{"\xff\xd8\xff\xe0\x00\x10JFIF", "picture", "a picture"},
		{"%PDF-1.3\n3 0 obj\n<</Type /Page", "pdf", "a PDF"},
		{"PK\x03\x04\x14\x00games/1.xml", "archive", "unpack it"},
		{"PK\x03\x04\x14\x00[Content_Types].xml", "document", "plain text"},
		{`{\rtf1\ansi game = "quest"}`, "document", "plain text"},
		{"<!DOCTYPE html>\n<html><body><br>Not found</body></html>", "web_page", "a web page"},
		{string(make([]byte, 80)), "no_text", "not a text file"},
		{" \n", "nothing", "it is empty"},
	} {
		_, err := record.Parse("file", []byte(file.data))
		assertHolds(t, err, file.content, file.message)
		_, err = record.ParseMap("file", []byte(file.data))
		assertHolds(t, err, file.content, file.message)
	}
}

func TestAGameIsNotTakenForAMapNorAMapForAGame(t *testing.T) {
	for content, data := range map[record.Content]string{
		"game":        contents(t, "testdata/format1/magajaja-dealt.toml"),
		"lesson":      "game = 'quest'\nactions = []\n[[steps]]\nsay = 'Hello.'",
		"house_rules": string(record.MarshalRules("Ours", record.NewSetup(game.Magajaja))),
		"gravon":      contents(t, "testdata/barrage.xml"),
		"ucc":         contents(t, "testdata/surrender.log"),
	} {
		_, err := record.ParseMap("file", []byte(data))
		assertHolds(t, err, content, "file: it is a")
	}
	_, err := record.Read(ringPath)
	assertHolds(t, err, "map", "a Magajaja map")
}

func TestProseIsNotBlamedForItsTOML(t *testing.T) {
	_, err := load([]byte("Dear diary,\nit was a great game.\n"))
	assertHolds(t, err, "prose", "it is text, but not a game file")
}

func TestAStrayKeyDoesNotMakeAFileAnotherSort(t *testing.T) {
	_, err := load([]byte("game = 'classic'\nactions = []\nrows = ''\n"))
	assertHolds(t, err, "", `my.toml:3: the key "rows"`)
	_, err = record.ParseMap("my.toml", []byte("rows = ''\n"+contents(t, ringPath)))
	assertHolds(t, err, "", `my.toml:1: the key "rows"`)
	_, err = load([]byte("format = 3\ngame = 'chess'\nrows = 8\n"))
	assert.ErrorIs(t, err, record.ErrNewer)
}

func TestAGravonGameThatCannotBeReplayedIsNamedForWhatItIs(t *testing.T) {
	left := []byte(contents(t, "testdata/gravon-left-in-setup.xml"))
	withField := func(content string) []byte {
		return bytes.Replace(left, []byte("<player"), []byte(`<field content="`+content+`"/><player`), 1)
	}
	for _, data := range [][]byte{
		left, withField(""), withField("MD" + strings.Repeat("A", 98)),
		bytes.Replace(left, []byte(`winner="1"`), []byte(`winner="0"`), 1),
	} {
		_, err := load(data)
		assertHolds(t, err, "left_in_setup", "ended before setup")
	}
	_, err := load(bytes.Replace(left, []byte(`"classic"`), []byte(`"ultimate lightning"`), 1))
	assertHolds(t, err, "lightning", "another game")
}
