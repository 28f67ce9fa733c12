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

// style is how text is set.
type style struct {
	size     float32
	bold     bool
	centred  bool
	reversed bool // white, to stand on ink
}

func (p *page) use(s style) {
	weight, colour := "", ink
	if s.bold {
		weight = "B"
	}
	if s.reversed {
		colour = white
	}
	p.pdf.SetFont(family, weight, float64(s.size))
	p.pdf.SetTextColor(int(colour.R), int(colour.G), int(colour.B))
}

func (p *page) width(line string, s style) (width float32) {
	for _, run := range runsOf(line) {
		if run.foreign {
			width += p.paintedSize(run.text, s.size).X
			continue
		}
		p.use(s)
		width += float32(p.pdf.GetStringWidth(run.text))
	}
	return width
}

// wrap breaks text into lines, and reports whether every word stayed whole.
func (p *page) wrap(text string, s style, width float32) (lines []string, whole bool) {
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

func (p *page) height(text string, s style, width float32) float32 {
	lines, _ := p.wrap(text, s, width)
	return float32(len(lines)) * s.size * leading
}

// write sets text halfway down an area. It shrinks the text until all of it
// fits, and breaks a word only when shrinking is not enough.
func (p *page) write(text string, s style, at rect) {
	const smallest, slack = 3, 0.1
	breakBelow := s.size * 0.6
	lines, whole := p.wrap(text, s, at.W)
	for s.size > smallest && (float32(len(lines))*s.size*leading > at.H+slack || !whole && s.size > breakBelow) {
		s.size *= 0.95
		lines, whole = p.wrap(text, s, at.W)
	}
	for i, line := range lines {
		baseline := point{X: at.X, Y: at.Centre().Y + s.size*(leading*(float32(i)-float32(len(lines)-1)/2)+capHeight/2)}
		if s.centred {
			baseline.X += (at.W - p.width(line, s)) / 2
		}
		p.writeLine(line, s, baseline)
	}
}

// writeName keeps a name on one line for as long as it stays easy to read.
func (p *page) writeName(name string, at rect) {
	const largest, smallest = 11.5, 8.5
	s := style{size: largest, bold: true}
	s.size = max(smallest, min(largest, 0.99*largest*at.W/p.width(widgets.Legible(name), s)))
	p.write(name, s, at)
}

func (p *page) writeLine(line string, s style, baseline point) {
	for _, run := range runsOf(line) {
		if run.foreign {
			p.putPainted(run.text, s.size, baseline)
		} else {
			p.use(s)
			p.pdf.Text(float64(baseline.X), float64(baseline.Y), run.text)
		}
		baseline.X += p.width(run.text, s)
	}
}
