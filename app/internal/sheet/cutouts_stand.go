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
	b := Batch{name: "cutouts.pieces", sample: figures[0].Piece, craft: stoodUp, size: point{X: KitWidth / float32(across), Y: length}}
	for _, figure := range figures {
		b.parts = append(b.parts, func(p *Page, at rect) {
			walls := at
			p.glueHere(walls.CutTop(flap).Inset(3))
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
	size := at.W * 0.33
	face := at
	face.CutLeft(size * 0.8)
	p.Picture(figure.Face, face.Fit(1, 1).Moved(0, (face.H-face.Fit(1, 1).H)/2))
	p.Box(widgets.Box{Fill: band, Radius: 3}, name)
	p.writeOnOneLine(p.Name(figure.Noun), Style{Size: 7.5, Bold: true, Centred: true, reversed: dark}, name.Centre().Around(name.W-3, name.H))
	p.Badge(figure.Badge, dark, rect{X: at.X, Y: at.Y, W: size, H: size})
	if figure.Charm != nil {
		p.Put(figure.Charm, rect{X: at.X, Y: at.Y + size + 1, W: size, H: size})
	}
}
