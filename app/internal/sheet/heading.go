package sheet

import (
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

// masthead is what heads each sheet of a game.
type masthead struct {
	name        string
	left, right assets.Picture
}

var mastheads = map[game.Kind]masthead{
	game.Quest:    {"Quest", "stegosaurus", "egg-stolen"},
	game.Triumph:  {"Triumph", "trex", "triceratops"},
	game.Magajaja: {"Magajaja", "velociraptor", "egg-legendary"},
	game.Classic:  {"Stratego", "rank-marshal", "rank-flag"},
}

// begin starts a sheet of some sort with its heading, and a footnote beside our name.
func begin(kind game.Kind, o Options, sort, title, footnote string) *page {
	head := mastheads[kind]
	p := newPage(o.Paper, head.name+": "+sort)
	band := p.take(54)
	p.box(widgets.Box{Fill: wash, Edge: ink, Radius: 16, Line: 1.6}, band)
	band = band.Inset(4)
	p.picture(head.left, band.CutLeft(60))
	p.put(widgets.Picture{Name: head.right, Mirror: true}, band.CutRight(60))
	p.write(head.name+" · "+sort, style{size: 10, bold: true, centred: true}, band.CutTop(14))
	p.write(title, style{size: 23, bold: true, centred: true}, band)

	foot := p.free.CutBottom(11)
	p.free.CutBottom(5)
	p.write("Dino Table", style{size: 8, bold: true}, foot.CutRight(44))
	p.write(footnote, style{size: 8}, foot)
	return p
}

// section heads a part of the page with a few words and a rule.
func (p *page) section(title string) {
	band, s := p.take(17), style{size: 13, bold: true}
	p.write(title, s, band.CutLeft(p.width(title, s)+8))
	p.line(faint, 0.8, band.At(0, 0.55), band.At(1, 0.55))
}

// paragraph sets text across the page, smaller if it would take too many lines.
func (p *page) paragraph(text string, size float32) {
	const mostLines = 4
	s := style{size: size}
	p.write(text, s, p.take(min(p.height(text, s, p.free.W), mostLines*size*leading)))
}

func (p *page) nameLine() {
	band := p.take(24)
	p.blank("Date", band.CutRight(150))
	band.CutRight(16)
	p.blank("Name", band)
}
