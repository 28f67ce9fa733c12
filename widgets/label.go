package widgets

import (
	"image"
	"image/draw"
	"slices"
	"strings"

	"dinotable/internal/span"
	"dinotable/theme"
)

// Label is text, wrapped to its area and centred in it. Text that is too long
// shrinks a little, and then is cut short.
type Label struct {
	Text   string
	Size   float32
	Colour theme.Colour
	Left   bool // flush left
	Edged  bool // outlined, to stand on scenery
}

// Text draws a centred label in the palette's ink.
func (f *Frame) Text(text string, size float32, at Rect) {
	f.Put(Label{Text: text, Size: size, Colour: f.Palette.Ink}, at)
}

// Prose draws a flush-left label in the palette's ink.
func (f *Frame) Prose(text string, size float32, at Rect) {
	f.Put(Label{Text: text, Size: size, Colour: f.Palette.Ink, Left: true}, at)
}

const (
	lineSpacing  = 1.22
	smallestType = 0.7 // of the size asked for
)

// Width is how wide the text is on one line.
func (l Label) Width() float32 { return penFor(l.Text, l.Size).width(Legible(l.Text)) }

// Fits reports whether all of the text shows in an area of this size.
func (l Label) Fits(area Point) bool {
	_, _, fits := l.layOut(area)
	return fits
}

func (l Label) layOut(area Point) (lines []string, size float32, fits bool) {
	text := Legible(l.Text)
	for size = l.Size; ; size *= 0.94 {
		var narrow bool
		lines, narrow = wrap(penFor(l.Text, size), text, area.X)
		room := max(1, int(area.Y/(size*lineSpacing)))
		if narrow && len(lines) <= room {
			return lines, size, true
		}
		if size*0.94 < l.Size*smallestType {
			return cutShort(penFor(l.Text, size), lines, room, area.X), size, false
		}
	}
}

func wrap(pen pen, text string, width float32) (lines []string, narrow bool) {
	fits := func(line string) bool { return pen.width(line) <= width }
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, span.Wrap(strings.Fields(paragraph), " ", fits, nil)...)
	}
	return lines, !slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !fits(word) })
}

func cutShort(pen pen, lines []string, room int, width float32) []string {
	if len(lines) > room {
		lines = append(lines[:room-1], lines[room-1]+"…")
	}
	for i := range lines {
		const longestLine = 200 // so that a huge word is not trimmed a letter at a time
		letters := span.Letters(lines[i])
		for letters = letters[:min(len(letters), longestLine)]; len(letters) > 1 && pen.width(lines[i]) > width; {
			letters = letters[:len(letters)-1]
			lines[i] = strings.Join(letters, "") + "…"
		}
	}
	return lines
}

func (l Label) paint(p painter) {
	lines, size, _ := l.layOut(p.Size())
	pen := penFor(l.Text, size*p.scale)
	write := func(img *image.RGBA, colour theme.Colour) {
		const capHeight = 0.71
		for i, line := range lines {
			at := Point{p.X, p.Centre().Y + size*(lineSpacing*(float32(i)-float32(len(lines)-1)/2)+capHeight/2)}
			if !l.Left {
				at.X += (p.W - pen.width(line)/p.scale) / 2
			}
			pen.write(img, line, colour, Point{at.X * p.scale, at.Y * p.scale})
		}
	}
	if l.Edged {
		stamp := image.NewRGBA(p.pixels(p.Rect).Intersect(p.img.Rect))
		write(stamp, theme.Outline)
		edge := image.NewUniform(theme.Outline) // or an emoji would be edged in its own colours
		draw.DrawMask(p.img, stamp.Rect, edge, image.Point{}, stampedRound(stamp, max(2, size/14)*p.scale), stamp.Rect.Min, draw.Over)
	}
	write(p.img, l.Colour)
}

// stampedRound is what an image covers when it is stamped round in a circle, so many pixels from its place.
func stampedRound(stamp *image.RGBA, radius float32) *image.Alpha {
	covered := image.NewAlpha(stamp.Rect.Inset(-round(radius)))
	var shifts [24]int
	for i := range shifts {
		shift := Point{}.Orbit(radius, float32(i)/float32(len(shifts)))
		shifts[i] = round(shift.Y)*covered.Stride + round(shift.X)
	}
	for y := stamp.Rect.Min.Y; y < stamp.Rect.Max.Y; y++ {
		for x := stamp.Rect.Min.X; x < stamp.Rect.Max.X; x++ {
			inked := uint(stamp.Pix[stamp.PixOffset(x, y)+3])
			if inked == 0 {
				continue
			}
			for _, shift := range &shifts {
				under := &covered.Pix[covered.PixOffset(x, y)-shift]
				*under += uint8((uint(0xff-*under)*inked + 0x7f) / 0xff)
			}
		}
	}
	return covered
}

// Badge is a number or a letter on a disc.
type Badge struct {
	Text      string
	Fill, Ink theme.Colour
}

func (b Badge) paint(p painter) {
	p.put(Box{Fill: b.Fill, Edge: theme.Outline, Radius: Round, Line: max(1, p.H/16)}, p.Rect)
	p.put(Label{Text: b.Text, Size: p.H * 0.76, Colour: b.Ink}, p.Centre().Around(p.W-p.H/7, p.H))
}

// Lettering is how a sprite's text comes out.
type Lettering struct {
	Text  string
	Size  float32 // after shrinking to fit, in the units of the screen that drew it
	Whole bool    // none of it is cut
}

// Lettering lays out the text of a label or a button. For any other look it is empty.
func (s Sprite) Lettering() Lettering {
	switch look := s.Look.(type) {
	case shrunk:
		return Sprite{Look: look.look, Size: Point{s.Size.X / look.by, s.Size.Y / look.by}}.Lettering()
	case buttonFace:
		_, label, text := look.layOut(Rect{W: s.Size.X, H: s.Size.Y})
		return label.lettering(text.Size())
	case interface{ lettering(Point) Lettering }: // a Label, or a look that embeds one
		return look.lettering(s.Size)
	}
	return Lettering{}
}

func (l Label) lettering(area Point) Lettering {
	_, size, fits := l.layOut(area)
	return Lettering{Text: l.Text, Size: size, Whole: fits}
}
