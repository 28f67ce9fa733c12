package widgets

import (
	"bytes"
	"image"
	"io"
	"log"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/di"
	textfont "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"dinotable/theme"
)

// pen measures and writes lines of text at one size, in pixels.
type pen interface {
	width(line string) float32
	write(img *image.RGBA, line string, colour theme.Colour, baseline Point)
}

var ourFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(theme.Font().Content())
	if err != nil {
		panic("the embedded font is broken: " + err.Error())
	}
	return parsed
})

// penFor reaches for the system's fonts, which are slow to load, only when a
// player's name is in a script that our font lacks.
func penFor(text string, size float32) pen {
	lacking := func(r rune) bool {
		glyph, _ := ourFont().GlyphIndex(nil, r)
		return glyph == 0 && r > ' '
	}
	if strings.ContainsFunc(text, lacking) {
		return systemPen{size}
	}
	face, _ := opentype.NewFace(ourFont(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it cannot fail
	return ourPen{face}
}

type ourPen struct {
	face font.Face
}

func (p ourPen) width(line string) float32 { return float32(font.MeasureString(p.face, line)) / 64 }

func (p ourPen) write(img *image.RGBA, line string, colour theme.Colour, baseline Point) {
	dot := fixed.Point26_6{X: fixed.Int26_6(baseline.X * 64), Y: fixed.I(round(baseline.Y))}
	(&font.Drawer{Dst: img, Src: image.NewUniform(colour), Face: p.face, Dot: dot}).DrawString(line)
}

// systemFonts and its faces are not safe for concurrent use.
var (
	systemFontsInUse sync.Mutex
	systemFonts      = sync.OnceValue(func() *fontscan.FontMap {
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = fonts.UseSystemFonts("") // without them, unknown letters show as boxes
		_ = fonts.AddFont(bytes.NewReader(theme.Font().Content()), "ours", "ours")
		if emoji := theme.EmojiFont(); emoji != nil {
			_ = fonts.AddFont(bytes.NewReader(emoji.Content()), "emoji", "our emoji")
		}
		fonts.SetQuery(fontscan.Query{Families: []string{"ours", "our emoji"}, Aspect: textfont.Aspect{Weight: textfont.WeightBold}})
		return fonts
	})
)

type systemPen struct {
	size float32
}

// shape returns the runs of a line, from left to right.
func (p systemPen) shape(line string) []shaping.Output {
	var (
		segmenter shaping.Segmenter
		shaper    shaping.HarfbuzzShaper
		runs      []shaping.Output
	)
	text, turned := []rune(line), 0
	for _, run := range segmenter.Split(shaping.Input{Text: text, RunEnd: len(text), Size: fixed.Int26_6(p.size * 64)}, systemFonts()) {
		if run.Direction.Progression() == di.FromTopLeft {
			turned = len(runs)
		}
		runs = slices.Insert(runs, turned, shaper.Shape(run))
		if run.Direction.Progression() == di.FromTopLeft {
			turned++
		}
	}
	return runs
}

func (p systemPen) width(line string) (width float32) {
	systemFontsInUse.Lock()
	defer systemFontsInUse.Unlock()
	for _, run := range p.shape(line) {
		width += float32(run.Advance) / 64
	}
	return width
}

func (p systemPen) write(img *image.RGBA, line string, colour theme.Colour, baseline Point) {
	systemFontsInUse.Lock()
	defer systemFontsInUse.Unlock()
	renderer := render.Renderer{FontSize: p.size, Color: colour}
	for _, run := range p.shape(line) {
		renderer.DrawShapedRunAt(run, img, round(baseline.X), round(baseline.Y))
		baseline.X += float32(run.Advance) / 64
	}
}
