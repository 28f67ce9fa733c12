package sheet

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"dinotable/theme"
	"dinotable/widgets"
)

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
	stored, known := p.images[key]
	if !known {
		stored = p.store(paint())
		p.images[key] = stored
	}
	p.pdf.ImageOptions(stored.name, float64(at.X), float64(at.Y), float64(at.W*stored.stretch), float64(at.H), false, fpdf.ImageOptions{}, 0, "")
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
