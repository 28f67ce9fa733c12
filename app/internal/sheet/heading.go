package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// begin starts a sheet of some sort with its heading, and a footnote beside our name.
func begin(g Game, o Options, sort words.Key, title, footnote string) *Page {
	name, sortName := o.Name(words.Game(g.Kind())), o.Say(sort)
	p := newPage(o, name+": "+sortName)
	p.Game = g
	band := p.Take(54)
	p.Box(widgets.Box{Fill: wash, Edge: Ink, Radius: 16, Line: 1.6}, band)
	band = band.Inset(4)
	left, right := g.Mascots()
	p.Picture(left, band.CutLeft(60))
	p.Put(widgets.Picture{Name: right, Mirror: true}, band.CutRight(60))
	p.Write(name+" · "+sortName, Style{Size: 10, Bold: true, Centred: true}, band.CutTop(14))
	p.Write(title, Style{Size: 23, Bold: true, Centred: true}, band)

	p.foot = p.Free.CutBottom(11)
	p.Free.CutBottom(5)
	p.Write("Dino Table", Style{Size: 8, Bold: true}, p.foot.CutRight(44))
	p.Write(footnote, Style{Size: 8}, p.foot)
	return p
}

// Paragraph sets text across the page, smaller if it would take too many lines.
func (p *Page) Paragraph(text string, size float32) {
	const mostLines = 4
	s := Style{Size: size}
	p.Write(text, s, p.Take(min(p.height(text, s, p.Free.W), mostLines*size*leading)))
}

func (p *Page) nameLine() {
	band := p.Take(24)
	p.blank(p.Say("sheet.date"), band.CutRight(150))
	band.CutRight(16)
	p.blank(p.Say("sheet.name"), band)
}

// blank draws a label, and after it a line to write on.
func (p *Page) blank(label string, at rect) {
	s := Style{Size: 11, Bold: true}
	p.Write(label, s, at.CutLeft(p.width(label, s)+6))
	p.Line(Ink, 0.6, at.At(0, 0.8), at.At(1, 0.8))
}
