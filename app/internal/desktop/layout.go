package desktop

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/settings"
)

// keystroke is a key under whichever layout the keyboard has.
type keystroke struct {
	position rune   // what an American keyboard has there, such as 'H' or '1'
	printed  string // what it types here without Shift
	shift    bool
}

// missingLetter is the Latin letter that a key stands for where the layout has another alphabet.
func (k keystroke) missingLetter() (letter fyne.KeyName, missing bool) {
	printed, _ := utf8.DecodeRuneInString(k.printed)
	return fyne.KeyName(k.position), k.position >= 'A' && k.position <= 'Z' && printed > unicode.MaxASCII
}

// zoomBy is what the key does with Ctrl, and 0 if it does not zoom.
func (k keystroke) zoomBy() int {
	// Swiss, Hungarian and Turkish keyboards have their + above a digit.
	plusAboveDigit := k.shift && (k.position == '1' || k.position == '3' || k.position == '4')
	switch {
	case k.printed == "+", k.printed == "=", plusAboveDigit:
		return 1
	case k.printed == "-":
		return -1
	case k.printed == "0", k.position == '0':
		return -settings.MaxZoom
	}
	return 0
}
