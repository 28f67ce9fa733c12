package sheet

import (
	"dinotable/theme"
	"dinotable/widgets"
)

var cutLine = widgets.Box{Edge: Ink, Line: 0.9}

// midtone is a colour as a copier keeps it, however light or dark it was.
func midtone(colour theme.Colour) theme.Colour {
	return theme.Mix(theme.Mix(colour, Faint, 0.3), white, 0.25)
}

// Pale is a colour so light that a copier leaves it white.
func Pale(colour theme.Colour) theme.Colour { return theme.Mix(white, colour, 0.16) }

func (p *Page) foldLine(from, to point) {
	p.pdf.SetDashPattern([]float64{2.5, 3}, 0)
	p.Line(Ink, 0.6, from, to)
	p.pdf.SetDashPattern(nil, 0)
}

// glueHere marks a flap with stripes, which a copier keeps.
func (p *Page) glueHere(at rect) {
	p.hatch(Faint, 0.45, at.Inset(2), 1)
	if at.H > at.W {
		p.turned(90, at.Centre(), func() { p.glueWord(at.Centre()) })
		return
	}
	p.glueWord(at.Centre())
}

func (p *Page) glueWord(at point) {
	word, s := p.Say("cutouts.glue"), Style{Size: 7, Centred: true}
	label := at.Around(p.width(word, s)+6, 10)
	p.Box(widgets.Box{Fill: white, Radius: widgets.Round}, label)
	p.Write(word, s, label)
}

// hatch fills an area with diagonal lines, which lean right for 1 and left for -1.
func (p *Page) hatch(colour theme.Colour, width float32, at rect, leans ...float32) {
	const step = 6
	p.within(at, func() {
		for across := -at.H / 2; across < at.W+at.H/2; across += step {
			for _, lean := range leans {
				aside := lean * at.H / 2
				p.Line(colour, width, point{X: at.X + across + aside, Y: at.Y}, point{X: at.X + across - aside, Y: at.Y + at.H})
			}
		}
	})
}

// polygon draws a closed shape with a box's colours.
func (p *Page) polygon(b widgets.Box, corners ...point) {
	how := p.inks(b)
	p.pdf.MoveTo(float64(corners[0].X), float64(corners[0].Y))
	for _, next := range corners[1:] {
		p.pdf.LineTo(float64(next.X), float64(next.Y))
	}
	p.pdf.ClosePath()
	p.pdf.DrawPath(how)
}

// Blob draws a closed shape that bends smoothly round some points, with a box's colours.
func (p *Page) Blob(b widgets.Box, bends []point) {
	how, from := p.inks(b), bends[len(bends)-1].Toward(bends[0], 0.5)
	p.pdf.MoveTo(float64(from.X), float64(from.Y))
	for i, bend := range bends {
		to := bend.Toward(bends[(i+1)%len(bends)], 0.5)
		first, second := from.Toward(bend, 2.0/3), to.Toward(bend, 2.0/3)
		p.pdf.CurveBezierCubicTo(float64(first.X), float64(first.Y), float64(second.X), float64(second.Y), float64(to.X), float64(to.Y))
		from = to
	}
	p.pdf.ClosePath()
	p.pdf.DrawPath(how)
}

// turned draws something turned anticlockwise about a point.
func (p *Page) turned(degrees float64, about point, draw func()) {
	p.pdf.TransformBegin()
	p.pdf.TransformRotate(degrees, float64(about.X), float64(about.Y))
	draw()
	p.pdf.TransformEnd()
	p.resetFill()
}

// UpsideDown draws an area for the player across the table.
func (p *Page) UpsideDown(at rect, draw func()) { p.turned(180, at.Centre(), draw) }

// within shows only the part of a drawing that lies in a window.
func (p *Page) within(window rect, draw func()) {
	p.pdf.ClipRect(float64(window.X), float64(window.Y), float64(window.W), float64(window.H), false)
	outer := p.window
	p.window = window
	draw()
	p.window = outer
	p.pdf.ClipEnd()
	p.resetFill()
}

// outOfSight keeps what a window hides out of the file, where a search would still find it.
func (p *Page) outOfSight(at rect) bool {
	return p.window != rect{} && !p.window.Centre().Around(p.window.W+at.W, p.window.H+at.H).Contains(at.Centre())
}

// resetFill follows each return to an earlier state: the library would go on trusting the last fill, and tint text with it.
func (p *Page) resetFill() { p.inks(widgets.Box{Fill: white}) }
