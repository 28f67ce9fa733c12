package record_test

import (
	"encoding/binary"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
)

func replacing(pairs ...string) func(string) []byte {
	return func(text string) []byte { return []byte(strings.NewReplacer(pairs...).Replace(text)) }
}

func inUTF16(order binary.AppendByteOrder, mark string) func(string) []byte {
	return func(text string) (data []byte) {
		for _, unit := range utf16.Encode([]rune(mark + strings.ReplaceAll(text, "\n", "\r\n"))) {
			data = order.AppendUint16(data, unit)
		}
		return data
	}
}

var editors = map[string]func(string) []byte{
	"a byte order mark":   func(text string) []byte { return []byte("\ufeff" + text) },
	"UTF-16":              inUTF16(binary.LittleEndian, "\ufeff"),
	"UTF-16, big-endian":  inUTF16(binary.BigEndian, "\ufeff"),
	"UTF-16 with no mark": inUTF16(binary.LittleEndian, ""),
	"CRLF":                replacing("\n", "\r\n"),
	"CR":                  replacing("\n", "\r"),
	"blank lines":         func(text string) []byte { return replacing("\n", "\n\n")("\n" + text) },
	"stray spaces":        replacing("\n", " \t\n  "),
	"tabs":                replacing(" ", "\t"),
	"no-break spaces":     replacing(" ", "\u00a0"),
	"no last line end":    func(text string) []byte { return []byte(strings.TrimSpace(text)) },
}

var typists = map[string]func(string) []byte{
	"capitals":          func(text string) []byte { return []byte(strings.ToUpper(text)) },
	"small letters":     func(text string) []byte { return []byte(strings.ToLower(text)) },
	"E4 - E5":           replacing("-", " - ", "e4", "E4", "e5", "E5"),
	"dashes":            replacing("-", "–"),
	"single quotes":     replacing(`"`, "'"),
	"spaces in quotes":  replacing(`",`, ` ",`, `["`, `[" `),
	"an ANSI comment":   func(text string) []byte { return []byte("# Zo\xeb's game\n" + text) },
	"curly in comments": func(text string) []byte { return []byte("# “RED SETUP\n" + text) },
}

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	for _, path := range append(frozen(t), "testdata/barrage.xml", "testdata/surrender.log") {
		checkVariants(t, path, editors)
	}
}

func TestGameFilesReadTheSameHoweverTheyWereTyped(t *testing.T) {
	for _, path := range frozen(t) {
		checkVariants(t, path, typists)
	}
}

func checkVariants(t *testing.T, path string, variants map[string]func(string) []byte) {
	t.Helper()
	clean := contents(t, path)
	want := outcome(t, []byte(clean))
	for name, vary := range variants {
		t.Run(filepath.Base(path)+" with "+name, func(t *testing.T) { assert.Equal(t, want, outcome(t, vary(clean))) })
	}
}
