package widgets

import (
	"fmt"
	"image"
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
	svg, err := name.SVG()
	if err == nil {
		err = assets.Paint(p.img, p.pixels(at), svg, pose)
	}
	if err != nil {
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
