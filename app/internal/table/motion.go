package table

import (
	"fmt"

	"dinotable/theme"
	"dinotable/widgets"
)

// Bounces rises from 0 to 1 and falls back a number of times, as feet leave the ground.
func Bounces(t, times float32) float32 {
	return max(widgets.Wave(t, times/2), -widgets.Wave(t, times/2))
}

// Lunge draws back, darts from 0 to 1 at the moment of the blow, and returns slowly.
func Lunge(t, blow float32) float32 {
	if t < blow {
		out := t / blow
		return out * out * (2.8*out - 1.8)
	}
	return 1 - widgets.Ease(widgets.Span(t, blow, min(1, blow+0.5)))
}

// Trot is where something is as it runs from one place to another in small hops.
func Trot(from, to widgets.Rect, t float32) widgets.Rect {
	at := from.Toward(to, t)
	return at.Moved(0, -at.H*0.14*Bounces(t, 5))
}

// turned draws a picture with room round it for its corners, should it be turned.
func turned(f *widgets.Frame, picture widgets.Picture, size widgets.Point, at widgets.Rect) {
	if picture.Turn == 0 {
		f.Warp(picture, size, at, 1)
		return
	}
	f.Warp(widgets.Sketched{Sketch: roomy{picture}}, widgets.Point{X: size.X * roomToTurn, Y: size.Y * roomToTurn}, at.Scaled(roomToTurn), 1)
}

const roomToTurn = 1.25

type roomy struct {
	picture widgets.Picture
}

func (r roomy) Draw(f *widgets.Frame) { f.Put(r.picture, f.Bounds.Scaled(1/roomToTurn)) }

// Shadow lies under whatever leaves the ground.
var Shadow = widgets.Sketched{Sketch: shadow{}}

type shadow struct{}

func (shadow) Draw(f *widgets.Frame) {
	f.Put(widgets.Shapes(fmt.Sprintf(`<ellipse cx="%.1[1]f" cy="%.1[2]f" rx="%.1[1]f" ry="%.1[2]f" fill="%s" fill-opacity="0.22"/>`,
		f.Bounds.W/2, f.Bounds.H/2, Hex(theme.Outline))), f.Bounds)
}
