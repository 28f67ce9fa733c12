package assets

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Pose says how a drawing sits in its area.
type Pose struct {
	Cover  bool // fill the area and crop, rather than fit inside it
	Mirror bool // flip left to right
	Turn   int  // degrees clockwise about the centre
}

// Paint rasterises an SVG drawing over an image, centred and in proportion. It
// supports flat colours only, which is all that the art uses.
func Paint(img *image.RGBA, area image.Rectangle, svg string, pose Pose) error {
	parsed, err := parse(svg)
	if err == nil {
		parsed.paint(img, area, pose)
	}
	return err
}

// Paint is like the function Paint, but seldom parses a picture twice.
func (p Picture) Paint(img *image.RGBA, area image.Rectangle, pose Pose) error {
	parsed, err := recent.parser(p)()
	if err == nil {
		parsed.paint(img, area, pose)
	}
	return err
}

// shelf keeps the pictures that were parsed lately.
type shelf struct {
	mu      sync.Mutex
	parsers map[Picture]func() (drawing, error)
}

// shelfRoom is counted in pictures, which come to about 2 MB.
const shelfRoom = 100

var recent = shelf{parsers: map[Picture]func() (drawing, error){}}

// parser returns a func that parses the picture once, so that no other picture waits for it.
func (s *shelf) parser(p Picture) func() (drawing, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.parsers[p] == nil {
		if len(s.parsers) == shelfRoom {
			clear(s.parsers)
		}
		s.parsers[p] = sync.OnceValues(p.parse)
	}
	return s.parsers[p]
}

func (p Picture) parse() (drawing, error) {
	svg, err := p.SVG()
	if err != nil {
		return drawing{}, err
	}
	return parse(svg)
}

// drawing is parsed SVG. Painting does not change it.
type drawing struct {
	icon *oksvg.SvgIcon
}

func parse(svg string) (drawing, error) {
	icon, err := oksvg.ReadIconStream(strings.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		return drawing{}, fmt.Errorf("reading SVG: %w", err)
	}
	return drawing{icon}, nil
}

// scanners keeps the scanners' buffers from one drawing to the next.
var scanners = sync.Pool{New: func() any { return new(scanner) }}

func (d drawing) paint(img *image.RGBA, area image.Rectangle, pose Pose) {
	s, _ := scanners.Get().(*scanner)
	s.aim(img)
	d.trace(s, area, pose)
	s.aim(nil)
	scanners.Put(s)
}

// trace hands the drawing's fills and strokes to a scanner.
func (d drawing) trace(to rasterx.Scanner, area image.Rectangle, pose Pose) {
	box := d.icon.ViewBox
	width, height := float64(area.Dx()), float64(area.Dy())
	scale := min(width/box.W, height/box.H)
	if pose.Cover {
		scale = max(width/box.W, height/box.H)
	}
	across := scale
	if pose.Mirror {
		across = -scale
	}
	transform := rasterx.Identity.
		Translate(float64(area.Min.X)+width/2, float64(area.Min.Y)+height/2).
		Rotate(float64(pose.Turn)*math.Pi/180).
		Scale(across, scale).
		Translate(-box.X-box.W/2, -box.Y-box.H/2)
	dasher := rasterx.NewDasher(area.Max.X, area.Max.Y, to)
	var path oksvg.SvgPath // a copy, since oksvg transforms a path but not its pen
	for _, path = range d.icon.SVGPaths {
		path.LineWidth *= scale
		path.DashOffset *= scale
		path.Dash = slices.Clone(path.Dash)
		for i := range path.Dash {
			path.Dash[i] *= scale
		}
		path.DrawTransformed(dasher, 1, transform)
	}
}
