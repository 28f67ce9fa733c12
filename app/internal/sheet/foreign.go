package sheet

import (
	"image"
	"strings"
	"unicode/utf8"

	"dinotable/internal/span"
	"dinotable/widgets"
)

// run is a stretch of one line. A foreign one has letters that the embedded
// font lacks, and is painted as the window would paint it.
type run struct {
	text    string
	foreign bool
}

func isForeign(letter rune) bool {
	const lastInPDF = 0xFFFF // the library has two bytes for a letter
	return widgets.NeedsShaping(letter) || letter > lastInPDF
}

// runsOf returns a line's runs from left to right. What is isolated is painted whole, to keep its order.
func runsOf(line string) (runs []run) {
	for _, part := range span.Split(line) {
		if part.Isolated {
			runs = append(runs, run{part.String(), true})
			continue
		}
		for i, word := range strings.Split(part.Text, " ") {
			if i > 0 { // a painting has no space at its ends
				runs = appendPlain(runs, " ")
			}
			if strings.ContainsFunc(word, isForeign) {
				runs = append(runs, run{word, true})
			} else if word != "" {
				runs = appendPlain(runs, word)
			}
		}
	}
	return runs
}

func appendPlain(runs []run, text string) []run {
	if last := len(runs) - 1; last >= 0 && !runs[last].foreign {
		runs[last].text += text
		return runs
	}
	return append(runs, run{text: text})
}

const paintedType = 64 // pixels

// painting paints a run once, and trims it to its ink.
func (p *Page) painting(text string) *image.RGBA {
	if img, known := p.painted[text]; known {
		return img
	}
	room := point{X: float32(utf8.RuneCountInString(text)+1) * paintedType * 1.5, Y: paintedType * 1.6}
	img := widgets.Render(widgets.Label{Text: text, Size: paintedType, Colour: Ink, Left: true}, room, 1)
	right := 1
	for y := range img.Rect.Dy() {
		for x := right; x < img.Rect.Dx(); x++ {
			if img.RGBAAt(x, y).A > 0 {
				right = x + 1
			}
		}
	}
	const bearing = paintedType / 16 // so that a comma after it does not touch
	p.painted[text] = widened(img, right+bearing)
	return p.painted[text]
}

func (p *Page) paintedSize(text string, size float32) point {
	pixels := p.painting(text).Rect.Size()
	return point{X: float32(pixels.X) * size / paintedType, Y: float32(pixels.Y) * size / paintedType}
}

func (p *Page) putPainted(text string, size float32, baseline point) {
	area := p.paintedSize(text, size)
	middle := point{X: baseline.X + area.X/2, Y: baseline.Y - size*capHeight/2}
	p.image(imageKey{look: widgets.Label{Text: text}}, middle.Around(area.X, area.Y), func() *image.RGBA { return p.painting(text) })
}
