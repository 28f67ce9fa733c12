package sheet_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/record"
)

var (
	pageObject = regexp.MustCompile(`/Type /Page\b`)
	mediaBox   = regexp.MustCompile(`/MediaBox \[0 0 (\S+) (\S+)\]`)
	shownText  = regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \(((?:\\.|[^\\)])*)\) Tj`)
	unescape   = strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
)

var paperSizes = map[sheet.Paper][]string{sheet.A4: {"595.28", "841.89"}, sheet.Letter: {"612.00", "792.00"}}

// textOf reads a sheet's real text, and checks that it lies within the margins of a single page.
func textOf(t *testing.T, pdf []byte) string {
	t.Helper()
	require.Len(t, pageObject.FindAll(pdf, -1), 1)
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n")) // the page comes first
	inflated, err := zlib.NewReader(bytes.NewReader(stream))
	require.NoError(t, err)
	content, err := io.ReadAll(inflated)
	require.NoError(t, err)
	size := sizeOf(pdf)
	var lines []string
	for _, shown := range shownText.FindAllStringSubmatch(string(content), -1) {
		line, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(shown[3]))
		require.NoError(t, err)
		for axis := range size {
			half := number(t, size[axis]) / 2
			assert.InDelta(t, half, number(t, shown[1+axis]), half-30, line)
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, " ")
}

func sizeOf(pdf []byte) []string { return mediaBox.FindStringSubmatch(string(pdf))[1:] }

func number(t *testing.T, text string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(text, 64)
	require.NoError(t, err)
	return n
}

// fileOf is a game to be dealt, with house rules written as KEY=VALUE.
func fileOf(t *testing.T, kind game.Kind, rules ...string) *record.Record {
	t.Helper()
	file := &record.Record{Setup: record.NewSetup(kind)}
	for _, rule := range rules {
		require.NoError(t, file.Set(rule))
	}
	return file
}

// houseRules changes every rule that can be changed.
var houseRules = map[game.Kind][]string{
	game.Quest:    {"first=orange", "exposed=straight", "meteorite=rearrange", "match_again=true", "pieces=[2,2,2,3,3,3,1]"},
	game.Triumph:  {"first=purple", "pterodactyl=always", "stuck=lose", "quiet_limit=60", "pieces=[2,2,2,3,3,3,1]"},
	game.Magajaja: {"players=4", "goal=3", "eggs=by_homeland", "mismatch=fly", "hands=hidden"},
	game.Classic: {
		"army=duel", "first=blue", "two_squares=2", "quiet_limit=90", "scout_strike=false",
		"aggressor_advantage=true", "silent_defense=true", "rescue=true", "single_use_bombs=true",
	},
}
