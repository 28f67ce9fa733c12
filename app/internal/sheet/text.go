package sheet

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dinotable/internal/span"
	"dinotable/widgets"
)

const (
	family    = "NotoSans"
	leading   = 1.25 // from line to line, in sizes
	capHeight = 0.71
)

// Style is how text is set.
type Style struct {
	Size     float32
	Bold     bool
	Centred  bool
	reversed bool // white, to stand on ink
}

func (p *Page) use(s Style) {
	weight, colour := "", Ink
	if s.Bold {
		weight = "B"
	}
	if s.reversed {
		colour = white
	}
	p.pdf.SetFont(family, weight, float64(s.Size))
	p.pdf.SetTextColor(int(colour.R), int(colour.G), int(colour.B))
}

func (p *Page) width(line string, s Style) (width float32) {
	for _, run := range runsOf(line) {
		if run.foreign {
			width += p.paintedSize(run.text, s.Size).X
			continue
		}
		p.use(s)
		width += float32(p.pdf.GetStringWidth(run.text))
	}
	return width
}

// wrap breaks text into lines, and reports whether every word stayed whole.
func (p *Page) wrap(text string, s Style, width float32) (lines []string, whole bool) {
	parts := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	words := strings.FieldsFunc(widgets.Legible(text), parts)
	for i := len(words) - 2; i >= 0; i-- {
		if words[i] == "T." { // stays with its rex
			words = slices.Replace(words, i, i+2, words[i]+" "+words[i+1])
		}
	}
	fits := func(line string) bool { return p.width(line, s) <= width }
	whole = true
	lines = span.Wrap(words, " ", fits, func(word string) []string {
		pieces := span.Wrap(span.Letters(word), "", fits, nil)
		whole = whole && len(pieces) == 1
		return pieces
	})
	return lines, whole
}

func (p *Page) height(text string, s Style, width float32) float32 {
	lines, _ := p.wrap(text, s, width)
	return float32(len(lines)) * s.Size * leading
}

// Write sets text halfway down an area. It shrinks the text until all of it
// fits, and breaks a word only when shrinking is not enough.
func (p *Page) Write(text string, s Style, at rect) {
	const smallest, slack = 3, 0.1
	if p.outOfSight(at) {
		return
	}
	breakBelow := s.Size * 0.6
	lines, whole := p.wrap(text, s, at.W)
	for s.Size > smallest && (float32(len(lines))*s.Size*leading > at.H+slack || !whole && s.Size > breakBelow) {
		s.Size *= 0.95
		lines, whole = p.wrap(text, s, at.W)
	}
	for i, line := range lines {
		baseline := point{X: at.X, Y: at.Centre().Y + s.Size*(leading*(float32(i)-float32(len(lines)-1)/2)+capHeight/2)}
		if s.Centred {
			baseline.X += (at.W - p.width(line, s)) / 2
		}
		p.writeLine(line, s, baseline)
	}
}

// WriteName keeps a name on one line for as long as it stays easy to read.
func (p *Page) WriteName(name string, at rect) {
	const largest, smallest = 11.5, 8.5
	s := Style{Size: largest, Bold: true}
	s.Size = max(smallest, min(largest, 0.99*largest*at.W/p.width(widgets.Legible(name), s)))
	p.Write(name, s, at)
}

func (p *Page) writeLine(line string, s Style, baseline point) {
	for _, run := range runsOf(line) {
		if run.foreign {
			p.putPainted(run.text, s.Size, baseline)
		} else {
			p.use(s)
			p.pdf.Text(float64(baseline.X), float64(baseline.Y), run.text)
		}
		baseline.X += p.width(run.text, s)
	}
}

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
