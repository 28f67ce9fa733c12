package widgets

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/unicode/norm"

	"dinotable/internal/span"
	"dinotable/theme"
)

var ourFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(theme.Font().Content())
	if err != nil {
		panic("the embedded font is broken: " + err.Error())
	}
	return parsed
})

// NeedsShaping reports whether a character cannot simply be set after the one before it in
// the theme's font: the font lacks it, or it joins, stacks on or reorders its neighbours.
func NeedsShaping(r rune) bool {
	if r <= unicode.MaxASCII {
		return false
	}
	glyph, _ := ourFont().GlyphIndex(nil, r)
	return glyph == 0 || unicode.Is(unicode.Cf, r) || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
}

// fontShelf is our fonts, and behind them any of the system's.
type fontShelf struct {
	*fontscan.FontMap
	shaper shaping.HarfbuzzShaper
}

// systemFonts and its faces are not safe for concurrent use.
var (
	systemFontsInUse sync.Mutex
	systemFonts      = sync.OnceValue(func() *fontShelf {
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = fonts.UseSystemFonts("") // without them, only ours are on the shelf
		return shelve(fonts)
	})
)

func shelve(fonts *fontscan.FontMap) *fontShelf {
	_ = fonts.AddFont(bytes.NewReader(theme.Font().Content()), "ours", "ours")
	if emoji := theme.EmojiFont(); emoji != nil {
		_ = fonts.AddFont(bytes.NewReader(emoji.Content()), "emoji", "our emoji")
	}
	families := []string{"ours", "our emoji", "Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji"}
	fonts.SetQuery(fontscan.Query{Families: families, Aspect: font.Aspect{Weight: font.WeightBold}})
	return &fontShelf{FontMap: fonts}
}

// ResolveFace does without layered colours, as in Windows' emoji. The renderer
// would leave those blank, where it does draw the outline that comes with them.
func (f *fontShelf) ResolveFace(r rune) *font.Face {
	face := f.FontMap.ResolveFace(r)
	face.COLR = nil
	return face
}

func (f *fontShelf) draws(r rune) bool {
	if !NeedsShaping(r) || dinosaurs[r] != "" || unicode.IsSpace(r) || harfbuzz.IsDefaultIgnorable(r) {
		return true
	}
	if unicode.Is(unicode.Me, r) { // a keycap's frame comes from another font than its digit, and would stand beside it
		return false
	}
	f.SetScript(language.LookupScript(r))
	face := f.ResolveFace(r)
	glyph, found := face.NominalGlyph(r)
	if !found {
		return false
	}
	outline, isOutline := face.GlyphData(glyph).(font.GlyphOutline)
	return !isOutline || len(outline.Segments) > 0
}

// Legible makes a text ready to be wrapped and drawn, as a Label does with its own. It
// isolates what runs from right to left, and leaves out the emoji that no font here draws.
// A question mark stands for a letter that none draws, and for a name of which nothing is left.
func Legible(text string) string {
	if !strings.ContainsFunc(text, NeedsShaping) {
		return text
	}
	systemFontsInUse.Lock()
	defer systemFontsInUse.Unlock()
	return systemFonts().legible(text)
}

func (f *fontShelf) legible(text string) string {
	lines := strings.Split(span.Isolate(norm.NFC.String(text)), "\n")
	for i, line := range lines {
		lines[i] = ""
		for _, part := range span.Split(line) {
			if part.Text = f.drawnOf(part.Text); part.Isolated {
				part.Text = cmp.Or(strings.TrimSpace(part.Text), unknownLetter)
			}
			lines[i] += part.String()
		}
	}
	return strings.Join(lines, "\n")
}

func (f *fontShelf) drawnOf(text string) string {
	var drawn []byte
	leftOut := false
	for _, letter := range span.Letters(text) {
		if first, _ := utf8.DecodeRuneInString(letter); leftOut && unicode.IsPunct(first) {
			drawn = bytes.TrimRight(drawn, " ") // the comma after an emoji closes up to the name
		}
		kept := f.standIn(letter)
		drawn, leftOut = append(drawn, kept...), kept == ""
	}
	return string(drawn)
}

const unknownLetter = "?"

// standIn keeps what it can of a letter: a face without its red hair is still a face.
func (f *fontShelf) standIn(letter string) string {
	first, _ := utf8.DecodeRuneInString(letter)
	switch lacking := strings.IndexFunc(letter, func(r rune) bool { return !f.draws(r) }); {
	case lacking < 0:
		return letter
	case lacking == 0 && unicode.In(first, unicode.Letter, unicode.Digit):
		return unknownLetter
	default:
		return strings.TrimRightFunc(letter[:lacking], harfbuzz.IsDefaultIgnorable)
	}
}
