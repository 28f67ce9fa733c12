package sheet

import (
	"image"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"

	"dinotable/theme"
	"dinotable/widgets"
)

// run is a stretch of one line. A foreign one has letters that the embedded
// font lacks, and is painted as the window would paint it.
type run struct {
	text    string
	foreign bool
}

var embeddedFont = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(theme.Font().Content())
	if err != nil {
		panic("the embedded font is broken: " + err.Error())
	}
	return font
})

func isForeign(letter rune) bool {
	const lastInPDF = 0xFFFF // the library has two bytes for a letter
	if letter <= unicode.MaxASCII {
		return false
	}
	glyph, _ := embeddedFont().GlyphIndex(nil, letter)
	return glyph == 0 || letter > lastInPDF
}

// runsOf keeps foreign words together, so that those written from right to left stay in order.
func runsOf(line string) (runs []run) {
	for word := range strings.SplitAfterSeq(line, " ") {
		foreign := strings.ContainsFunc(word, isForeign)
		switch last := len(runs) - 1; {
		case last >= 0 && runs[last].foreign == foreign:
			runs[last].text += word
		case last >= 0 && runs[last].foreign: // a painting has no space at its end
			runs[last].text = strings.TrimSuffix(runs[last].text, " ")
			runs = append(runs, run{text: " " + word})
		default:
			runs = append(runs, run{word, foreign})
		}
	}
	return runs
}

const paintedType = 64 // pixels

// painting paints a run once, and trims it to its ink.
func (p *page) painting(text string) *image.RGBA {
	if img, known := p.painted[text]; known {
		return img
	}
	room := point{X: float32(utf8.RuneCountInString(text)+1) * paintedType * 1.5, Y: paintedType * 1.6}
	img := widgets.Render(widgets.Label{Text: text, Size: paintedType, Colour: ink, Left: true}, room, 1)
	right := 1
	for y := range img.Rect.Dy() {
		for x := right; x < img.Rect.Dx(); x++ {
			if img.RGBAAt(x, y).A > 0 {
				right = x + 1
			}
		}
	}
	p.painted[text] = widened(img, right)
	return p.painted[text]
}

func (p *page) paintedSize(text string, size float32) point {
	pixels := p.painting(text).Rect.Size()
	return point{X: float32(pixels.X) * size / paintedType, Y: float32(pixels.Y) * size / paintedType}
}

func (p *page) putPainted(text string, size float32, baseline point) {
	area := p.paintedSize(text, size)
	middle := point{X: baseline.X + area.X/2, Y: baseline.Y - size*capHeight/2}
	p.image(imageKey{look: widgets.Label{Text: text}}, middle.Around(area.X, area.Y), func() *image.RGBA { return p.painting(text) })
}
