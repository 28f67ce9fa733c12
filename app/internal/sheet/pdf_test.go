package sheet_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dinotable/app/internal/games"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/record"
)

var (
	pageObject = regexp.MustCompile(`/Type /Page\b`)
	mediaBox   = regexp.MustCompile(`/MediaBox \[0 0 (\S+) (\S+)\]`)
	typeOrText = regexp.MustCompile(`(?s)BT /F\w+ (\S+) Tf|BT (\S+) (\S+) Td \(((?:\\.|[^\\)])*)\) Tj`)
	unescape   = strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
)

var paperSizes = map[sheet.Paper][]string{sheet.A4: {"595.28", "841.89"}, sheet.Letter: {"612.00", "792.00"}}

// printedLine is one line of a sheet's real text, and the size of its type in points.
type printedLine struct {
	text string
	size float64
}

// linesOf also checks that the text lies within the margins of a single page.
func linesOf(t *testing.T, pdf []byte) []printedLine {
	t.Helper()
	require.Len(t, pageObject.FindAll(pdf, -1), 1)
	return allLines(t, pdf)
}

// allLines is linesOf for any number of pages.
func allLines(t *testing.T, pdf []byte) (lines []printedLine) {
	t.Helper()
	paper, size := sizeOf(pdf), 0.0
	for _, shown := range typeOrText.FindAllStringSubmatch(strings.Join(contentsOf(t, pdf), "\n"), -1) {
		if shown[1] != "" {
			size = number(t, shown[1])
			continue
		}
		line, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(shown[4]))
		require.NoError(t, err)
		for axis := range paper {
			half := number(t, paper[axis]) / 2
			assert.InDelta(t, half, number(t, shown[2+axis]), half-30, line)
		}
		lines = append(lines, printedLine{strings.TrimSpace(line), size})
	}
	return lines
}

func textOf(t *testing.T, pdf []byte) string {
	t.Helper()
	return joined(linesOf(t, pdf))
}

func joined(lines []printedLine) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.text)
	}
	return strings.Join(texts, " ")
}

func sizeOf(pdf []byte) []string { return mediaBox.FindStringSubmatch(string(pdf))[1:] }

func number(t *testing.T, text string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(text, 64)
	require.NoError(t, err)
	return n
}

func gameOf(t *testing.T, kind game.Kind) sheet.Game {
	t.Helper()
	offered, err := games.All().Of(kind)
	require.NoError(t, err)
	return offered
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
	game.Quest:      {"first=orange", "exposed=straight", "meteorite=rearrange", "match_again=true", "pieces=[2,2,2,3,3,3,1]"},
	game.Triumph:    {"first=purple", "pterodactyl=always", "stuck=lose", "quiet_limit=60", "pieces=[2,2,2,3,3,3,1]"},
	game.Magajaja:   {"players=4", "goal=3", "eggs=by_homeland", "mismatch=fly", "hands=hidden"},
	game.Electronic: {"first=blue", "mines=9", "probes=false"},
	game.Four:       {"teams=true", "tower_key=3", "recruits=3"},
	game.Legends:    {"powers=false", "two_squares=2"},
	game.Classic: {
		"army=duel", "first=blue", "two_squares=2", "quiet_limit=90", "scout_strike=false",
		"aggressor_advantage=true", "silent_defense=true", "rescue=true", "single_use_bombs=true",
	},
}
