package widgets

import "math"

// The curves of an animation, whose time t runs from 0 to 1.

// Span is how far t has got between two moments, from 0 to 1.
func Span(t, from, to float32) float32 { return max(0, min(1, (t-from)/(to-from))) }

// Ease starts and stops gently.
func Ease(t float32) float32 { return t * t * (3 - 2*t) }

// Pop overshoots a little and settles.
func Pop(t float32) float32 { return 1 + 2.7*(t-1)*(t-1)*(t-1) + 1.7*(t-1)*(t-1) }

// Arc rises from 0 to 1 and falls back.
func Arc(t float32) float32 { return 4 * t * (1 - t) }

// Wave swings between -1 and 1 a number of times.
func Wave(t, swings float32) float32 { return float32(math.Sin(2 * math.Pi * float64(t*swings))) }

// Hop is where something is as it jumps from one place to another.
func Hop(from, to Rect, height, t float32) Rect {
	return from.Toward(to, Ease(t)).Moved(0, -height*Arc(t))
}

// Flip draws something turning over from one look to another.
func (f *Frame) Flip(from, to Look, size Point, at Rect, t float32) {
	if from != to {
		at = at.Centre().Around(at.W*float32(math.Abs(math.Cos(math.Pi*float64(t)))), at.H)
	}
	if t >= 0.5 {
		from = to
	}
	f.Warp(from, size, at, 1)
}

// Burst draws copies of a look flying out from a point, and fading.
func (f *Frame) Burst(look Look, from Point, count int, size, reach, t float32) {
	if t <= 0 || t >= 1 {
		return
	}
	for i := range count {
		far := 0.7 + 0.3*float32(i%3)/2
		at := from.Orbit(reach*far*(1-(1-t)*(1-t)), (float32(i)+0.3)/float32(count))
		f.Warp(look, Point{size, size}, at.Around(size*far, size*far), 1-Span(t, 0.6, 1))
	}
}
