package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"
	stock "fyne.io/fyne/v2/theme"

	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// All sizes are in points, measured from the top left corner.
type (
	rect  = widgets.Rect
	point = widgets.Point
)

const margin = 36 // more than any school printer cuts off

// The inks. A photocopier drops the wash, so nothing may depend on it.
var (
	Ink   = theme.Outline
	white = theme.White
	wash  = theme.RGB(0xFFF8E8)
	Faint = theme.RGB(0x8A7F78)
	none  theme.Colour
)

// Page is one sheet being drawn.
type Page struct {
	Options
	Game    Game
	Free    rect // what is left to fill
	pdf     *fpdf.Fpdf
	foot    rect // the line for a footnote
	window  rect // if not zero, all that shows of what is being drawn
	images  map[imageKey]storedImage
	widths  map[int]bool           // of the stored images, in pixels
	painted map[string]*image.RGBA // words that the font cannot write
}

func newPage(o Options, title string) *Page {
	size := "A4"
	if o.Paper == Letter {
		size = "Letter"
	}
	pdf := fpdf.New("P", "pt", size, "")
	fixed := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(fixed)
	pdf.SetModificationDate(fixed)
	pdf.SetCatalogSort(true)
	pdf.SetTitle(title, true)
	pdf.SetCreator("Dino Table", false)
	pdf.SetLang(string(cmp.Or(o.Language, words.English)))
	// The library writes into the bytes that it is given.
	pdf.AddUTF8FontFromBytes(family, "", slices.Clone(stock.DefaultTextFont().Content()))
	pdf.AddUTF8FontFromBytes(family, "B", slices.Clone(theme.Font().Content()))
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	pdf.SetLineJoinStyle("round")
	return &Page{Options: o, pdf: pdf, images: map[imageKey]storedImage{}, widths: map[int]bool{}, painted: map[string]*image.RGBA{}}
}

// turn goes on to an empty page.
func (p *Page) turn() {
	p.pdf.AddPage()
	width, height := p.pdf.GetPageSize()
	p.Free = rect{W: float32(width), H: float32(height)}.Inset(margin)
}

// begin starts a sheet of some sort with its heading, and a footnote beside our name.
func begin(g Game, o Options, sort words.Key, title, footnote string) *Page {
	p := newPage(o, o.Name(words.Game(g.Kind()))+": "+o.Say(sort))
	p.Game = g
	p.turnTo(sort, title, footnote)
	return p
}

// turnTo goes on to a page with a heading and a footnote of its own.
func (p *Page) turnTo(sort words.Key, title, footnote string) {
	p.turn()
	band := p.Take(54)
	p.Box(widgets.Box{Fill: wash, Edge: Ink, Radius: 16, Line: 1.6}, band)
	band = band.Inset(4)
	left, right := p.Game.Mascots()
	p.Picture(left, band.CutLeft(60))
	p.Put(widgets.Picture{Name: right, Mirror: true}, band.CutRight(60))
	p.Write(p.Name(words.Game(p.Game.Kind()))+" · "+p.Say(sort), Style{Size: 10, Bold: true, Centred: true}, band.CutTop(14))
	p.Write(title, Style{Size: 23, Bold: true, Centred: true}, band)

	p.foot = p.Free.CutBottom(11)
	p.Free.CutBottom(5)
	p.Write("Dino Table", Style{Size: 8, Bold: true}, p.foot.CutRight(44))
	p.Write(footnote, Style{Size: 8}, p.foot)
}

// Take cuts a band off the top of what is free, and leaves a gap under it.
func (p *Page) Take(height float32) widgets.Rect {
	const gap = 8
	band := p.Free.CutTop(height)
	p.Free.CutTop(gap)
	return band
}

func (p *Page) finish() ([]byte, error) {
	var out bytes.Buffer
	if err := p.pdf.Output(&out); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	return out.Bytes(), nil
}

func (p *Page) pen(colour theme.Colour, width float32) {
	p.pdf.SetDrawColor(int(colour.R), int(colour.G), int(colour.B))
	p.pdf.SetLineWidth(float64(width))
}

// Box draws as the widget would, but in lines that print sharp.
func (p *Page) Box(b widgets.Box, at rect) {
	radius := min(b.Radius, at.W/2, at.H/2)
	p.pdf.RoundedRect(float64(at.X), float64(at.Y), float64(at.W), float64(at.H), float64(radius), "1234", p.inks(b))
}

// inks takes up a box's colours, and returns the library's word for which of them to use.
func (p *Page) inks(b widgets.Box) (how string) {
	if b.Fill != none {
		p.pdf.SetFillColor(int(b.Fill.R), int(b.Fill.G), int(b.Fill.B))
		how += "F"
	}
	if b.Edge != none {
		p.pen(b.Edge, b.Line)
		how += "D"
	}
	return how
}

// Panel draws a white box with a thin edge.
func (p *Page) Panel(at rect) { p.Box(widgets.Box{Fill: white, Edge: Ink, Radius: 9, Line: 0.9}, at) }

// Oval draws the outline of an ellipse.
func (p *Page) Oval(at rect) {
	p.pen(Ink, 1)
	p.pdf.Ellipse(float64(at.Centre().X), float64(at.Centre().Y), float64(at.W/2), float64(at.H/2), 0, "D")
}

// Line joins points.
func (p *Page) Line(colour theme.Colour, width float32, through ...point) {
	p.pen(colour, width)
	p.pdf.MoveTo(float64(through[0].X), float64(through[0].Y))
	for _, next := range through[1:] {
		p.pdf.LineTo(float64(next.X), float64(next.Y))
	}
	p.pdf.DrawPath("D")
}

// Badge draws a short text on a disc or a pill: dark on light, or the reverse.
func (p *Page) Badge(text string, dark bool, at rect) {
	disc := widgets.Box{Fill: white, Edge: Ink, Radius: widgets.Round, Line: 0.7}
	if dark {
		disc.Fill = Ink
	}
	p.Box(disc, at)
	p.Write(text, Style{Size: at.H * 0.72, Bold: true, Centred: true, reversed: dark}, at)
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
