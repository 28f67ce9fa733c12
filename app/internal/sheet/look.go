package sheet

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// Put prints a look in proportion. What the window fills with solid colour is
// redrawn in outline, since a copier would turn it black.
func (p *Page) Put(look widgets.Look, at rect) {
	switch look := look.(type) {
	case widgets.Piece:
		p.Piece(look, at.Fit(1, 1))
	case widgets.Card:
		p.card(look, at.Fit(widgets.CardWidth, widgets.CardHeight))
	default:
		p.paint(look, none, at.Fit(1, 1))
	}
}

// Picture prints a picture in proportion.
func (p *Page) Picture(name assets.Picture, at rect) { p.Put(widgets.Picture{Name: name}, at) }

// Portrait prints a look over its name.
func (p *Page) Portrait(look widgets.Look, noun words.Noun, at rect) {
	name := at.CutBottom(min(11, at.H*0.24))
	p.Put(look, at.Inset(1.5))
	p.Write(p.Name(noun), Style{Size: min(8.5, at.W/5.6), Centred: true}, name)
}

// StripWidth is the room for a row of looks of some height.
func StripWidth(looks guide.Strip, height float32) float32 {
	return float32(len(looks)) * height * 1.05
}

// Strip prints a row of looks as the guide does.
func (p *Page) Strip(looks guide.Strip, at rect) {
	var frame widgets.Frame
	looks.Draw(&frame, at)
	for _, sprite := range frame.Sprites {
		if card, ok := sprite.Look.(widgets.Card); ok {
			p.card(card, sprite.At)
		} else {
			p.Put(sprite.Look, sprite.At)
		}
	}
}

// Piece gives the lighter team a thin frame and dark marks on white, and the
// darker a heavy frame and white marks on dark.
func (p *Page) Piece(piece widgets.Piece, at rect) {
	team, unit := piece.Team, at.W
	dark := isDark(team)
	frame := widgets.Box{Fill: theme.Mix(white, team.Colour, 0.1), Edge: Ink, Radius: unit * 0.16, Line: max(0.6, unit/50)}
	if dark {
		frame.Edge, frame.Line = team.Colour, unit/15
	}
	if piece.Dim {
		frame.Fill = theme.Mix(white, Ink, 0.3)
	}
	p.Box(frame, at.Inset(frame.Line/2))
	if piece.Charm != nil {
		defer p.Put(piece.Charm, at.At(0.8, 0.2).Around(unit*0.44, unit*0.44))
	}
	if piece.Face == "" {
		p.crest(team, dark, at.Scaled(0.56))
		return
	}
	p.Put(widgets.Picture{Name: piece.Face, Mirror: piece.Mirror}, at.Scaled(0.8).Moved(unit*0.02, unit*0.03))
	p.crest(team, dark, at.At(0.85, 0.85).Around(unit*0.26, unit*0.26))
	size := min(unit*0.4, 17)
	p.Badge(piece.Badge, dark, rect{X: at.X, Y: at.Y, W: size, H: size})
}

func isDark(team theme.Team) bool { return team.Ink != theme.Outline }

func (p *Page) crest(team theme.Team, dark bool, at rect) {
	disc, mark := white, Ink
	if dark {
		disc, mark = team.Colour, white
	}
	p.Box(widgets.Box{Fill: disc, Radius: widgets.Round}, at)
	p.paint(widgets.Picture{Name: team.Emblem}, mark, at.Scaled(0.72))
}

// card shows its way in the pattern that a printed path has.
func (p *Page) card(card widgets.Card, at rect) {
	p.Box(widgets.Box{Fill: white, Edge: Ink, Radius: at.W * 0.12, Line: 0.8}, at)
	inner := at.Inset(at.W * 0.08)
	if card.Face == "" {
		p.Write("?", Style{Size: at.W * 0.7, Bold: true, Centred: true}, inner)
		return
	}
	p.Picture(card.Face, inner.CutTop(inner.W))
	if card.Way == widgets.AnyWay {
		p.Write(p.Say("sheet.island.any"), Style{Size: inner.H * 0.75, Bold: true, Centred: true}, inner)
		return
	}
	p.Way(card.Way, inner.At(0.04, 0.5), inner.At(0.96, 0.5), at.W*0.22)
}

// Way draws a path so that its pattern alone tells its kind: a row of stones,
// one heavy zigzag, or two thin waves.
func (p *Page) Way(way widgets.Way, from, to point, width float32) {
	length := from.Distance(to)
	// trace lists points at even steps on the path, each some widths beside it.
	trace := func(step float32, aside func(i int) float32) (points []point) {
		steps := max(1, int(length/step/width))
		for i := range steps + 1 {
			at, shift := from.Toward(to, float32(i)/float32(steps)), aside(i)*width/length
			points = append(points, point{X: at.X - (to.Y-from.Y)*shift, Y: at.Y + (to.X-from.X)*shift})
		}
		return points
	}
	switch way {
	case widgets.Cobbles:
		stones := trace(0.45, func(int) float32 { return 0 })
		for i := 1; i < len(stones); i += 2 {
			p.Box(widgets.Box{Fill: theme.RGB(0xE4E0DA), Edge: Ink, Radius: widgets.Round, Line: width / 10}, stones[i].Around(width*0.84, width*0.84))
		}
	case widgets.Ravine:
		p.Line(theme.RGB(0x6B2A10), width*0.27, trace(0.55, func(i int) float32 { return 0.32 * float32(i%2*2-1) })...)
	case widgets.River:
		for _, bank := range []float32{-0.25, 0.25} {
			p.Line(theme.RGB(0x1A5CA8), width*0.12, trace(0.15, func(i int) float32 { return bank + 0.15*widgets.Wave(float32(i), 0.09) })...)
		}
	case widgets.AnyWay:
	}
}

// imageKey tells the images of a page apart, so that each is stored once.
type imageKey struct {
	look    widgets.Look
	pixels  image.Point
	stencil theme.Colour // the one colour that it is printed in, if any
}

type storedImage struct {
	name    string
	stretch float32 // its width with the padding, over that without
}

func (p *Page) image(key imageKey, at rect, paint func() *image.RGBA) {
	if p.outOfSight(at) {
		return
	}
	stored, known := p.images[key]
	if !known {
		stored = p.store(paint())
		p.images[key] = stored
	}
	p.pdf.ImageOptions(stored.name, float64(at.X), float64(at.Y), float64(at.W*stored.stretch), float64(at.H), false, fpdf.ImageOptions{AllowNegativePosition: true}, 0, "")
}

// store pads each image to a width of its own: the library orders images by
// width alone, and leaves ties to chance.
func (p *Page) store(img *image.RGBA) storedImage {
	width := img.Rect.Dx()
	for p.widths[width] {
		width++
	}
	p.widths[width] = true
	var file bytes.Buffer
	p.pdf.SetError((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, widened(img, width))) // the library compresses
	stored := storedImage{strconv.Itoa(width), float32(width) / float32(img.Rect.Dx())}
	p.pdf.RegisterImageOptionsReader(stored.name, fpdf.ImageOptions{ImageType: "png"}, &file)
	return stored
}

// widened pads or trims an image on its right.
func widened(img *image.RGBA, width int) *image.RGBA {
	wide := image.NewRGBA(image.Rect(0, 0, width, img.Rect.Dy()))
	draw.Draw(wide, wide.Rect, img, image.Point{}, draw.Src)
	return wide
}

// paint prints a look as the window draws it, or else its shape in one colour.
func (p *Page) paint(look widgets.Look, stencil theme.Colour, at rect) {
	const density, scale = 4, 2 // pixels to the point, and to a widget's unit
	pixels := image.Pt(max(1, int(at.W*density+0.5)), max(1, int(at.H*density+0.5)))
	p.image(imageKey{look, pixels, stencil}, at, func() *image.RGBA {
		img := widgets.Render(look, point{X: float32(pixels.X) / scale, Y: float32(pixels.Y) / scale}, scale)
		if stencil == none {
			return img
		}
		shape := image.NewRGBA(img.Rect)
		draw.DrawMask(shape, shape.Rect, image.NewUniform(stencil), image.Point{}, img, image.Point{}, draw.Src)
		return shape
	})
}
