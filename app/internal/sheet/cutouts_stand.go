package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// Figure is a piece that stands with its back to the opponent.
type Figure struct {
	widgets.Piece
	Noun words.Noun
}

// Stands fold up into tents, so many across a page. A tent's floor is its two flaps, one glued on the other.
func Stands(across int, figures []Figure) Batch {
	const length, flap = KitHeight / 4, 27
	b := Batch{name: "cutouts.pieces", make: stoodUp, size: point{X: KitWidth / float32(across), Y: length}}
	for _, figure := range figures {
		b.sample = figure.Back()
		b.parts = append(b.parts, func(p *Page, at rect) {
			walls := at
			p.glueHere(walls.CutTop(flap).Inset(2))
			walls.CutBottom(flap)
			sides := walls.Cells(1, 2, 0)
			p.UpsideDown(sides[0], func() { p.standBack(figure.Back(), sides[0]) })
			p.standFront(figure, sides[1])
			for _, down := range []float32{0, 0.5, 1} {
				p.foldLine(walls.At(0, down), walls.At(1, down))
			}
			p.Box(cutLine, at)
		})
	}
	return b
}

func (p *Page) standBack(back widgets.Piece, at rect) {
	if back.Hideout != "" {
		p.Box(widgets.Box{Fill: Pale(back.Team.Colour)}, at)
		p.Picture(back.Hideout, at.Inset(3))
		return
	}
	p.Weave(back.Team.Colour, at)
	p.Crest(back.Team, at.Fit(1, 1).Scaled(0.66))
}

func (p *Page) standFront(figure Figure, at rect) {
	dark, band := isDark(figure.Team), theme.Mix(white, figure.Team.Colour, 0.35)
	if dark {
		band = figure.Team.Colour
	}
	at = at.Inset(2)
	name := at.CutBottom(10)
	p.Put(widgets.Picture{Name: figure.Face, Mirror: figure.Mirror}, at.At(1, 0.5).Around(at.H, at.H).Moved(-at.H/2-at.W*0.03, 0))
	p.Box(widgets.Box{Fill: band, Radius: 3}, name)
	p.writeOnOneLine(p.Name(figure.Noun), Style{Size: 7.5, Bold: true, Centred: true, reversed: dark}, name.Centre().Around(name.W-3, name.H))
	size := at.W * 0.34
	p.Badge(figure.Badge, dark, rect{X: at.X, Y: at.Y, W: size, H: size})
}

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
	const step = 6
	p.Box(widgets.Box{Fill: Pale(colour)}, at)
	at = at.Inset(2.5)
	thread := theme.Mix(white, colour, 0.55)
	p.within(at, func() {
		for across := -at.H; across < at.W; across += step {
			p.Line(thread, 0.7, point{X: at.X + across, Y: at.Y}, point{X: at.X + across + at.H, Y: at.Y + at.H})
			p.Line(thread, 0.7, point{X: at.X + across, Y: at.Y + at.H}, point{X: at.X + across + at.H, Y: at.Y})
		}
	})
}

// Watermark is a team's emblem, faint enough to stand a piece on.
func (p *Page) Watermark(team theme.Team, at rect) {
	p.paint(widgets.Picture{Name: team.Emblem}, theme.Mix(white, team.Colour, 0.45), at)
}
