package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// writeOnOneLine shrinks a label rather than break it.
func (p *Page) writeOnOneLine(text string, s Style, at rect) {
	s.Size *= min(1, 0.99*at.W/p.width(text, s))
	p.Write(text, s, at)
}

// Label names a small part, on one line.
func (p *Page) Label(noun words.Noun, size float32, at rect) {
	p.writeOnOneLine(p.Name(noun), Style{Size: size, Bold: true, Centred: true}, at)
}

// Crest is a team's emblem in a ring: dark on white for the lighter team, and the reverse for the darker.
func (p *Page) Crest(team theme.Team, at rect) {
	p.crest(team, isDark(team), at)
	p.Box(widgets.Box{Edge: team.Colour, Radius: widgets.Round, Line: at.W / 18}, at)
}

// Weave covers an area with a lattice, through which the other side of thin paper is hard to read.
func (p *Page) Weave(colour theme.Colour, at rect) {
	p.Box(widgets.Box{Fill: Pale(colour)}, at)
	p.hatch(midtone(colour), 0.6, at.Inset(2.5), 1, -1)
}

// Watermark is a team's emblem, faint enough to stand a piece on.
func (p *Page) Watermark(team theme.Team, at rect) {
	p.paint(widgets.Picture{Name: team.Emblem}, midtone(team.Colour), at)
}
