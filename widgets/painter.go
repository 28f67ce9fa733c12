package widgets

import (
	"fmt"
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"

	"dinotable/assets"
	"dinotable/theme"
)

// painter paints in stage units onto a sprite's image.
type painter struct {
	img   *image.RGBA
	scale float32 // pixels to the unit
	Rect          // what the look is to fill
}

func round(x float32) int { return int(math.Round(float64(x))) }

func (p painter) pixels(r Rect) image.Rectangle {
	return image.Rect(round(r.X*p.scale), round(r.Y*p.scale), round((r.X+r.W)*p.scale), round((r.Y+r.H)*p.scale))
}

// put paints one look as a part of another.
func (p painter) put(look Look, at Rect) { look.paint(painter{p.img, p.scale, at}) }

func (p painter) picture(name assets.Picture, at Rect, pose assets.Pose) {
	if err := name.Paint(p.img, p.pixels(at), pose); err != nil {
		fyne.LogError("painting "+string(name), err)
	}
}

// shapes paints SVG elements whose coordinates are stage units.
func (p painter) shapes(format string, args ...any) {
	size := p.img.Bounds().Size()
	svg := fmt.Sprintf(`<svg viewBox="0 0 %f %f"><g stroke-linecap="round" stroke-linejoin="round">%s</g></svg>`,
		float32(size.X)/p.scale, float32(size.Y)/p.scale, fmt.Sprintf(format, args...))
	if err := assets.Paint(p.img, p.img.Bounds(), svg, assets.Pose{}); err != nil {
		fyne.LogError("painting shapes", err)
	}
}

// ink writes a colour as an SVG fill or stroke.
func ink(attribute string, c theme.Colour) string {
	if c.A == 0 {
		return attribute + `="none"`
	}
	return fmt.Sprintf(`%s="#%02x%02x%02x" %[1]s-opacity="%.3[5]f"`, attribute, c.R, c.G, c.B, float32(c.A)/255)
}

func faded(c theme.Colour, opacity float32) theme.Colour {
	c.A = uint8(float32(c.A) * opacity)
	return c
}

// Render paints a look with no stage, at so many pixels to the unit.
func Render(look Look, size Point, scale float32) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, round(size.X*scale), round(size.Y*scale)))
	look.paint(painter{img, scale, Rect{W: size.X, H: size.Y}})
	return img
}

// Picture is one of the embedded drawings.
type Picture struct {
	Name   assets.Picture
	Turn   int // degrees clockwise
	Mirror bool
}

func (pic Picture) paint(p painter) {
	p.picture(pic.Name, p.Rect, assets.Pose{Turn: pic.Turn, Mirror: pic.Mirror})
}

// Round is a radius that makes any box a circle or a pill.
const Round = 9999

// Box is a rounded rectangle.
type Box struct {
	Fill, Edge   theme.Colour
	Radius, Line float32
}

func (b Box) paint(p painter) { p.shapes("%s", b.svg(p.Rect)) }

func (b Box) svg(r Rect) string {
	r = r.Inset(b.Line / 2)
	return fmt.Sprintf(`<rect x="%f" y="%f" width="%f" height="%f" rx="%[5]f" ry="%[5]f" %s %s stroke-width="%f"/>`,
		r.X, r.Y, r.W, r.H, min(b.Radius, r.W/2, r.H/2), ink("fill", b.Fill), ink("stroke", b.Edge), b.Line)
}

// Slab is an outlined box with a darker lip, as thick card has.
type Slab struct {
	Fill   theme.Colour
	Radius float32
}

func (s Slab) paint(p painter) {
	line := max(1.5, min(3, min(p.W, p.H)/28))
	face := p.Rect
	face.CutBottom(line * 2.2)
	p.shapes("%s%s%s",
		Box{Fill: theme.Mix(s.Fill, theme.Outline, 0.3), Radius: s.Radius}.svg(p.Inset(line/2)),
		Box{Fill: s.Fill, Radius: s.Radius}.svg(face.Inset(line/2)),
		Box{Edge: theme.Outline, Radius: s.Radius, Line: line}.svg(p.Rect))
}

// Panel draws a sheet of the palette's paper.
func (f *Frame) Panel(at Rect) { f.Put(Slab{f.Palette.Paper, 20}, at) }

// Ring is a bright frame with a dark edge, which shows on any ground and in grey.
type Ring struct {
	Colour theme.Colour
	Radius float32
}

func (r Ring) paint(p painter) {
	p.shapes("%s%s",
		Box{Edge: theme.Outline, Radius: r.Radius, Line: 9}.svg(p.Rect),
		Box{Edge: r.Colour, Radius: r.Radius, Line: 5}.svg(p.Inset(2)))
}

// Flat is one colour, for veiling what lies under it.
type Flat struct {
	Colour theme.Colour
}

func (f Flat) paint(p painter) {
	draw.Draw(p.img, p.pixels(p.Rect), image.NewUniform(f.Colour), image.Point{}, draw.Over)
}

// Veil dims and blocks all that has been drawn.
func (f *Frame) Veil() {
	f.Block()
	f.Warp(Flat{theme.Outline}, Point{4, 4}, f.Bounds, 0.55)
}

// backdrop is scenery that fills the window, with whatever lies fixed on it.
type backdrop struct {
	Scene assets.Picture
	Dusk  theme.Colour
	Over  Look
	At    Rect
}

func (b backdrop) paint(p painter) {
	p.picture(b.Scene, p.Inset(-1), assets.Pose{Cover: true})
	if b.Dusk.A > 0 {
		p.put(Flat{b.Dusk}, p.Inset(-1))
	}
	if b.Over != nil {
		p.put(b.Over, b.At)
	}
}

// Scenery draws a backdrop in the light of the palette; over may be nil.
func (f *Frame) Scenery(scene assets.Picture, over Look, at Rect) {
	f.Put(backdrop{scene, f.Palette.Dusk, over, at}, f.Bounds)
}

// Avatar is a player's portrait in a ring of the team's colour.
type Avatar struct {
	Face assets.Picture
	Ring theme.Colour
}

func (a Avatar) paint(p painter) {
	disc := p.Fit(1, 1)
	if a.Ring.A > 0 {
		p.put(Box{Fill: a.Ring, Edge: theme.Outline, Radius: Round, Line: max(1.5, disc.W/36)}, disc)
		disc = disc.Scaled(0.84)
	}
	p.picture(a.Face, disc, assets.Pose{})
}
