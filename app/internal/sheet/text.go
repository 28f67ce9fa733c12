package sheet

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	stock "fyne.io/fyne/v2/theme"

	"dinotable/internal/span"
	"dinotable/widgets"
)

const (
	family    = "NotoSans"
	leading   = 1.25 // from line to line, in sizes
	capHeight = 0.71
)

func regularFont() fyne.Resource { return stock.DefaultTextFont() }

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
