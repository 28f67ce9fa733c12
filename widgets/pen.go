package widgets

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"dinotable/assets"
	"dinotable/internal/span"
	"dinotable/theme"
)

// pen measures and writes lines of text at one size, in pixels.
type pen interface {
	width(line string) float32
	write(img *image.RGBA, line string, colour theme.Colour, baseline Point)
}

// penFor reaches for the system's fonts, which are slow to load, only when a
// player's name is in a script that ourPen cannot write.
func penFor(text string, size float32) pen {
	if strings.ContainsFunc(text, NeedsShaping) {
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

// systemPen writes in any script and direction, with the system's fonts behind ours.
type systemPen struct {
	size float32
}

// dinosaurs are newer than our emoji font, and the likeliest emoji in a name here.
var dinosaurs = map[rune]assets.Picture{'🦖': "trex", '🦕': "brontosaurus"}

const dinosaurSize = 1.15 // in sizes

// inkedRun is a run of glyphs in one font and direction, or else a dinosaur.
type inkedRun struct {
	glyphs   shaping.Output
	dinosaur assets.Picture
	width    float32
}

// shape returns the runs of a line, from left to right. It needs the fonts' lock.
func (p systemPen) shape(line string) (inked []inkedRun) {
	for _, run := range runsAsSeen(line, systemFonts()) {
		inked = append(inked, p.shapeRun(run)...)
	}
	return inked
}

// shapeRun steps around any dinosaurs.
func (p systemPen) shapeRun(run shaping.Input) (inked []inkedRun) {
	run.Size = fixed.Int26_6(p.size * 64)
	for end := run.RunEnd; run.RunStart < end; run.RunStart = run.RunEnd {
		rest := run.Text[run.RunStart:end]
		length := slices.IndexFunc(rest, func(r rune) bool { return dinosaurs[r] != "" })
		if length == 0 {
			run.RunEnd = run.RunStart + 1
			inked = append(inked, inkedRun{dinosaur: dinosaurs[rest[0]], width: p.size * dinosaurSize})
			continue
		}
		if length < 0 {
			length = len(rest)
		}
		run.RunEnd = run.RunStart + length
		glyphs := withOurSpaces(systemFonts().shaper.Shape(run), run.Text)
		inked = append(inked, inkedRun{glyphs: glyphs, width: float32(glyphs.Advance) / 64})
	}
	if run.Direction == di.DirectionRTL {
		slices.Reverse(inked)
	}
	return inked
}

// withOurSpaces makes a space as wide as in our font. In an emoji font it may have no width at all.
func withOurSpaces(run shaping.Output, text []rune) shaping.Output {
	const spaceWidth = 0.26 // in sizes
	for i, glyph := range run.Glyphs {
		if text[glyph.TextIndex()] == ' ' && glyph.Width == 0 {
			run.Glyphs[i].Advance = fixed.Int26_6(float32(run.Size) * spaceWidth)
		}
	}
	run.RecomputeAdvance()
	return run
}

func (p systemPen) width(line string) (width float32) {
	systemFontsInUse.Lock()
	defer systemFontsInUse.Unlock()
	for _, run := range p.shape(line) {
		width += run.width
	}
	return width
}

func (p systemPen) write(img *image.RGBA, line string, colour theme.Colour, baseline Point) {
	systemFontsInUse.Lock()
	defer systemFontsInUse.Unlock()
	renderer := render.Renderer{FontSize: p.size, Color: colour}
	for _, run := range p.shape(line) {
		if run.dinosaur != "" {
			const rise = 0.93 // in sizes, above the baseline
			painter{img: img, scale: 1}.picture(run.dinosaur, Rect{baseline.X, baseline.Y - rise*p.size, run.width, run.width}, assets.Pose{})
		} else {
			renderer.DrawShapedRunAt(run.glyphs, img, round(baseline.X), round(baseline.Y))
		}
		baseline.X += run.width
	}
}

// runsAsSeen cuts a line into runs of one font and direction, from left to right.
func runsAsSeen(line string, fonts shaping.Fontmap) (runs []shaping.Input) {
	const leftToRightMark, rightToLeftMark = '\u200e', '\u200f' // or the first letter would decide
	for _, part := range span.Split(line) {
		mark, direction := leftToRightMark, di.DirectionLTR
		if part.RightToLeft {
			mark, direction = rightToLeftMark, di.DirectionRTL
		}
		text := []rune(string(mark) + part.Text)
		read := new(shaping.Segmenter).Split(shaping.Input{Text: text, RunEnd: len(text), Direction: direction}, fonts)
		runs = append(runs, leftToRight(read, part.RightToLeft)...)
	}
	return runs
}

// leftToRight puts runs in the order in which they are seen. The library would,
// but it knows only directions, and so takes a number out of the Hebrew around it.
func leftToRight(runs []shaping.Input, turned bool) []shaping.Input {
	forward := func(run shaping.Input) bool { return run.Direction == di.DirectionLTR }
	lettered := func(run shaping.Input) bool {
		return slices.ContainsFunc(run.Text[run.RunStart:run.RunEnd], unicode.IsLetter)
	}
	var stretches [][]shaping.Input // of one direction each
	for i, run := range runs {
		if i == 0 || forward(run) != forward(runs[i-1]) {
			stretches = append(stretches, nil)
		}
		stretches[len(stretches)-1] = append(stretches[len(stretches)-1], run)
	}
	var seen []shaping.Input
	turn := 0 // the left end of what is being read from the right
	for i, stretch := range stretches {
		number := 0 < i && i < len(stretches)-1 && !slices.ContainsFunc(stretch, lettered)
		if !forward(stretch[0]) {
			slices.Reverse(stretch)
		} else if !turned && !number {
			seen = append(seen, stretch...)
			turn = len(seen)
			continue
		}
		seen = slices.Insert(seen, turn, stretch...)
	}
	return seen
}
