package assets

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/math/fixed"
)

// scanner fills paths at a cost that follows their outlines. The stock scanner
// works out every pixel of the image once a path, which takes seconds on a backdrop.
type scanner struct {
	target   *image.RGBA
	ink      color.RGBA
	pen      fixed.Point26_6
	rows     [][]crossing // the path, by the target's rows
	top, end int          // the rows that it may cross
	sweep    sweep
}

// crossing is the part of an edge within one row, in pixels from the target's left.
type crossing struct {
	left, right float32
	height      float32 // less than 0 if the edge runs upward
}

// aim readies the scanner for an image, or with nil lets go of the last.
func (s *scanner) aim(target *image.RGBA) {
	s.Clear()
	if s.target = target; target != nil {
		s.rows = slices.Grow(s.rows[:0], target.Rect.Dy())[:target.Rect.Dy()]
		s.sweep.resize(target.Rect.Dx())
	}
}

func (s *scanner) Start(p fixed.Point26_6) { s.pen = p }

func (s *scanner) Line(p fixed.Point26_6) {
	origin := fixed.P(s.target.Rect.Min.X, s.target.Rect.Min.Y)
	from, to, direction := s.pen.Sub(origin), p.Sub(origin), float32(1)
	if s.pen = p; from.Y > to.Y {
		from, to, direction = to, from, -1
	}
	top, end := max(0, from.Y.Floor()), min(len(s.rows), to.Y.Ceil())
	if from.Y == to.Y || top >= end {
		return
	}
	s.top, s.end = min(s.top, top), max(s.end, end)
	slope := float64(to.X-from.X) / float64(to.Y-from.Y)
	across := func(y fixed.Int26_6) float32 { return float32(float64(from.X)+slope*float64(y-from.Y)) / 64 }
	for y := top; y < end; y++ {
		upper, lower := max(from.Y, fixed.I(y)), min(to.Y, fixed.I(y+1))
		left, right := across(upper), across(lower)
		if slope < 0 {
			left, right = right, left
		}
		s.rows[y] = append(s.rows[y], crossing{left, right, direction * float32(lower-upper) / 64})
	}
}

func (s *scanner) Draw() {
	for y := s.top; y < s.end; y++ {
		for _, edge := range s.rows[y] {
			s.sweep.cross(edge)
		}
		s.sweep.fill(s.target.Pix[y*s.target.Stride:], s.ink)
	}
}

func (s *scanner) Clear() {
	for y := s.top; y < s.end; y++ {
		s.rows[y] = s.rows[y][:0]
	}
	s.top, s.end = math.MaxInt, 0
}

// SetColor takes a gradient for no colour at all.
func (s *scanner) SetColor(ink any) {
	s.ink = color.RGBA{}
	if flat, ok := ink.(color.Color); ok {
		s.ink, _ = color.RGBAModel.Convert(flat).(color.RGBA)
	}
}

// The target fixes the bounds, the art has one winding rule, and only gradients ask for an extent.

func (*scanner) SetBounds(int, int)                 {}
func (*scanner) SetWinding(bool)                    {}
func (*scanner) SetClip(image.Rectangle)            {}
func (*scanner) GetPathExtent() fixed.Rectangle26_6 { return fixed.Rectangle26_6{} }
