package sheet

import (
	"dinotable/theme"
	"dinotable/widgets"
)

// The sides of a folded paper, as the light falls on them.
var (
	litPaper    = widgets.Box{Fill: white, Edge: Ink, Line: 0.9}
	tintedPaper = widgets.Box{Fill: theme.Mix(white, theme.Sun, 0.4), Edge: Ink, Line: 0.9}
	shadedPaper = widgets.Box{Fill: theme.Mix(white, Faint, 0.35), Edge: Ink, Line: 0.9}
)

func (p *Page) scissorsDiagram(at rect) {
	p.Line(Ink, cutLine.Line, at.At(0.62, 0.4), at.At(1, 0.4))
	p.foldLine(at.At(0.04, 0.88), at.At(1, 0.88))
	for _, side := range []float32{-1, 1} {
		corner := func(across, aside float32) point { return at.At(across, 0.4+side*aside) }
		p.polygon(shadedPaper, corner(0.24, 0.13), corner(0.4, -0.04), corner(0.9, -0.24), corner(0.48, 0.05), corner(0.28, 0.16))
		p.Box(widgets.Box{Fill: white, Edge: theme.Alarm, Radius: widgets.Round, Line: at.W * 0.055}, corner(0.17, 0.19).Around(at.W*0.22, at.W*0.22))
	}
}

func (p *Page) boardDiagram(at rect) {
	for i, cell := range at.Scaled(0.9).Cells(3, 3, 0) {
		p.Box([]widgets.Box{tintedPaper, litPaper}[i%2], cell)
	}
}

func (p *Page) joinDiagram(at rect) {
	part := func(from, width float32) rect {
		return rect{X: at.X + at.W*from, Y: at.Y + at.H*0.32, W: at.W * width, H: at.H * 0.6}
	}
	p.Box(tintedPaper, part(0.02, 0.36))
	p.hatch(Ink, 0.5, part(0.5, 0.12), 1)
	p.Box(cutLine, part(0.5, 0.12))
	p.Box(tintedPaper, part(0.62, 0.36))
	p.Line(Ink, 1, at.At(0.22, 0.24), at.At(0.3, 0.12), at.At(0.42, 0.09), at.At(0.52, 0.14), at.At(0.56, 0.25))
	p.Line(Ink, 1, at.At(0.47, 0.21), at.At(0.56, 0.26), at.At(0.61, 0.17))
}

func (p *Page) tentDiagram(at rect) {
	p.polygon(shadedPaper, at.At(0.04, 0.74), at.At(0.24, 0.16), at.At(0.4, 0.92))
	p.polygon(litPaper, at.At(0.04, 0.74), at.At(0.36, 0.69), at.At(0.4, 0.92))
	p.polygon(tintedPaper, at.At(0.24, 0.16), at.At(0.8, 0.08), at.At(0.96, 0.82), at.At(0.4, 0.92))
	p.Badge("?", false, at.At(0.6, 0.5).Around(at.W*0.36, at.W*0.36))
}

func (p *Page) bookDiagram(at rect) {
	p.polygon(shadedPaper, at.At(0.14, 0.22), at.At(0.72, 0.05), at.At(0.72, 0.75), at.At(0.14, 0.92))
	cover := rect{X: at.X + at.W*0.14, Y: at.Y + at.H*0.22, W: at.W * 0.72, H: at.H * 0.7}
	p.Box(tintedPaper, cover)
	p.Picture("egg-dark", cover.Scaled(0.8))
}

func (p *Page) cubeDiagram(at rect) {
	p.polygon(litPaper, at.At(0.5, 0.06), at.At(0.9, 0.26), at.At(0.5, 0.46), at.At(0.1, 0.26))
	p.polygon(tintedPaper, at.At(0.1, 0.26), at.At(0.5, 0.46), at.At(0.5, 0.94), at.At(0.1, 0.74))
	p.polygon(shadedPaper, at.At(0.9, 0.26), at.At(0.5, 0.46), at.At(0.5, 0.94), at.At(0.9, 0.74))
}
