package assets

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// scanner fills each path within its own bounding box. The stock scanner
// sweeps the whole image once a path, which takes seconds on a backdrop.
type scanner struct {
	target   *image.RGBA
	raster   vector.Rasterizer
	coverage []byte
	ink      color.Color
	points   []pathPoint
	extent   fixed.Rectangle26_6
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
	s.coverage = slices.Grow(s.coverage[:0], box.Dx()*box.Dy())[:box.Dx()*box.Dy()]
	mask := &image.Alpha{Pix: s.coverage, Stride: box.Dx(), Rect: image.Rectangle{Max: box.Size()}}
	s.raster.DrawOp = draw.Src
	s.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	s.blend(box)
}

// blend lays the ink on by its coverage. Nearly every pixel is wholly inside or
// outside the path, which the library's own blending takes no advantage of.
func (s *scanner) blend(box image.Rectangle) {
	r, g, b, a := s.ink.RGBA()
	ink := [4]uint32{r >> 8, g >> 8, b >> 8, a >> 8}
	solid := [4]byte{byte(ink[0]), byte(ink[1]), byte(ink[2]), byte(ink[3])}
	for y := range box.Dy() {
		row := s.target.Pix[s.target.PixOffset(box.Min.X, box.Min.Y+y):]
		for x, covered := range s.coverage[y*box.Dx():][:box.Dx()] {
			if covered == 0 {
				continue
			}
			pixel := (*[4]byte)(row[4*x:])
			if covered == 0xff && solid[3] == 0xff {
				*pixel = solid
				continue
			}
			kept := 0xff - ink[3]*uint32(covered)/0xff
			for i := range pixel {
				pixel[i] = byte(min(0xff, (ink[i]*uint32(covered)+uint32(pixel[i])*kept+0x7f)/0xff))
			}
		}
	}
}

func (s *scanner) Clear()                             { s.points = s.points[:0] }
func (s *scanner) GetPathExtent() fixed.Rectangle26_6 { return s.extent }
func (s *scanner) SetColor(ink any)                   { s.ink, _ = ink.(color.Color) }

// The target fixes the bounds, and vector.Rasterizer has one winding rule.

func (*scanner) SetBounds(int, int)      {}
func (*scanner) SetWinding(bool)         {}
func (*scanner) SetClip(image.Rectangle) {}
