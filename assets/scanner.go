package assets

import (
	"image"
	"image/color"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// scanner fills each path within its own bounding box. The stock scanner
// sweeps the whole image once a path, which takes seconds on a backdrop.
type scanner struct {
	target *image.RGBA
	raster vector.Rasterizer
	ink    color.Color
	points []pathPoint
	extent fixed.Rectangle26_6
}

type pathPoint struct {
	fixed.Point26_6
	starts bool
}

func (s *scanner) Start(p fixed.Point26_6) { s.add(pathPoint{p, true}) }
func (s *scanner) Line(p fixed.Point26_6)  { s.add(pathPoint{p, false}) }

func (s *scanner) add(p pathPoint) {
	if len(s.points) == 0 {
		s.extent = fixed.Rectangle26_6{Min: p.Point26_6, Max: p.Point26_6}
	}
	s.extent.Min.X, s.extent.Max.X = min(s.extent.Min.X, p.X), max(s.extent.Max.X, p.X)
	s.extent.Min.Y, s.extent.Max.Y = min(s.extent.Min.Y, p.Y), max(s.extent.Max.Y, p.Y)
	s.points = append(s.points, p)
}

func (s *scanner) Draw() {
	box := image.Rect(s.extent.Min.X.Floor(), s.extent.Min.Y.Floor(), s.extent.Max.X.Ceil(), s.extent.Max.Y.Ceil())
	box = box.Intersect(s.target.Bounds())
	if len(s.points) == 0 || box.Empty() || s.ink == nil {
		return
	}
	s.raster.Reset(box.Dx(), box.Dy())
	for _, p := range s.points {
		x, y := float32(p.X)/64-float32(box.Min.X), float32(p.Y)/64-float32(box.Min.Y)
		if p.starts {
			s.raster.MoveTo(x, y)
		} else {
			s.raster.LineTo(x, y)
		}
	}
	s.raster.Draw(s.target, box, image.NewUniform(s.ink), image.Point{})
}

func (s *scanner) Clear()                             { s.points = s.points[:0] }
func (s *scanner) GetPathExtent() fixed.Rectangle26_6 { return s.extent }
func (s *scanner) SetColor(ink any)                   { s.ink, _ = ink.(color.Color) }

// The target fixes the bounds, and vector.Rasterizer has one winding rule.

func (*scanner) SetBounds(int, int)      {}
func (*scanner) SetWinding(bool)         {}
func (*scanner) SetClip(image.Rectangle) {}
