package tomlfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var plainSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\u200b", "")

// PlainSpaces evens out editors' line ends, and the no-break and zero-width
// spaces that come with text pasted from a web page.
func PlainSpaces(text string) string { return plainSpaces.Replace(text) }

// Text undoes what editors do to a file when they save it, and reports whether it is text at all.
func Text(data []byte) (_ string, isText bool) {
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	return strings.TrimSuffix(PlainSpaces(string(decoded)), "\x1a"), err == nil && bytes.IndexByte(decoded, 0) < 0
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252 // Notepad's "ANSI"
	}
	return encoding.Nop
}
