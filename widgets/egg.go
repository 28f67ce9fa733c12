package widgets

import (
	"image"
	"image/draw"

	"dinotable/assets"
	"dinotable/theme"
)

// Egg is an egg that can glow. Dark, all eggs look alike.
type Egg struct {
	Lit   assets.Picture // the shell with its colour and symbol
	Light theme.Colour
}

// Egg draws an egg glowing from within by a share from 0 to 1, with its halo.
func (f *Frame) Egg(egg Egg, size Point, at Rect, glow float32) {
	f.Warp(Halo{egg.Light}, Point{96, 96}, at.Scaled(1.4+glow), glow)
	if glow < 1 {
		f.Warp(Picture{Name: "egg-dark"}, size, at, 1)
	}
	f.Warp(Picture{Name: egg.Lit}, size, at, glow)
}

// Halo is a round light that fades from white through its colour to nothing.
type Halo struct {
	Colour theme.Colour
}

func (h Halo) paint(p painter) {
	const steps = 512
	var rings [steps + 1]theme.Colour // from the middle out
	for i := range rings {
		out := float32(i) / steps
		rings[i] = faded(theme.Mix(theme.White, h.Colour, Span(out, 0.3, 0.62)), 1-Ease(Span(out, 0.45, 1)))
	}
	area := p.pixels(p.Rect)
	light := image.NewNRGBA(area) // it may be a part of a larger look, which must show through
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			out := p.Centre().Distance(Point{(float32(x) + 0.5) / p.scale, (float32(y) + 0.5) / p.scale}) / (p.W / 2)
			light.SetNRGBA(x, y, rings[round(min(out, 1)*steps)])
		}
	}
	draw.Draw(p.img, area, light, area.Min, draw.Over)
}
