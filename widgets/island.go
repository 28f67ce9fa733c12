package widgets

import (
	"fmt"
	"strings"

	"dinotable/assets"
	"dinotable/theme"
)

// Way is the texture of a path. The three differ in pattern as well as in colour.
type Way uint8

// The ways.
const (
	AnyWay Way = iota
	Cobbles
	Ravine
	River
)

func (w Way) colour() theme.Colour {
	return theme.RGB([...]uint32{0xFFD93D, 0x85808A, 0xDD7F48, 0x4AA8EA}[w])
}

func (w Way) svg(from, to Point, width float32) string {
	var svg strings.Builder
	stroke := func(points string, colour theme.Colour, width float32) {
		fmt.Fprintf(&svg, `<path d="M%s" fill="none" %s stroke-width="%f"/>`, points, ink("stroke", colour), width)
	}
	length := from.Distance(to)
	// along gives the point at a distance on the path, and some widths beside it.
	along := func(distance, aside float32) Point {
		at := from.Toward(to, distance/length)
		return Point{at.X - (to.Y-from.Y)/length*aside*width, at.Y + (to.X-from.X)/length*aside*width}
	}
	trace := func(spacing float32, aside func(i int) float32) (points string) {
		for i := 0; float32(i)*spacing <= length; i++ {
			at := along(float32(i)*spacing, aside(i))
			points += fmt.Sprintf("%f,%f ", at.X, at.Y)
		}
		return points
	}
	ends := fmt.Sprintf("%f,%f %f,%f", from.X, from.Y, to.X, to.Y)
	stroke(ends, theme.Mix(w.colour(), theme.Outline, 0.5), width)
	stroke(ends, w.colour(), width*0.82)
	switch w {
	case Cobbles:
		for i := 0; float32(i)*width*0.62 <= length; i++ {
			stone := along(float32(i)*width*0.62, 0.09*float32(i%2*2-1)).Around(width*0.5, width*0.5)
			svg.WriteString(Box{Fill: theme.RGB(0xE4E0DA), Radius: width * 0.2}.svg(stone))
		}
	case Ravine:
		stroke(trace(width*0.45, func(i int) float32 { return 0.17 * float32(i%2*2-1) }), theme.RGB(0x6E3016), width*0.2)
	case River:
		stroke(trace(width*0.16, func(i int) float32 { return 0.14 * Wave(float32(i), 0.1) }), theme.White, width*0.13)
	}
	return svg.String()
}

// Trail is a stretch of a way, between two points counted from the top left of its area.
type Trail struct {
	Way      Way
	From, To Point
	Width    float32
}

func (t Trail) paint(p painter) { p.put(Shapes(t.Way.svg(t.From, t.To, t.Width)), p.Rect) }

// Island is the map: spaces on a canvas of 1600 by 1000, and the paths between them.
type Island struct {
	Spaces []IslandSpace
	Paths  []IslandPath
}

// IslandSpace is a place where an egg can lie.
type IslandSpace struct {
	At   Point
	Icon assets.Picture // may be empty
}

// IslandPath joins two spaces.
type IslandPath struct {
	From, To int
	Way      Way
}

// The proportions of the island's drawing, whose shore lies beyond the canvas.
const (
	IslandWidth  = 1640
	IslandHeight = 1060
)

// Space is the area of a space when the island fills an area.
func (i *Island) Space(area Rect, index int) Rect {
	const diameter = 104
	at := i.Spaces[index].At
	size := diameter * area.W / IslandWidth
	return area.At((at.X+20)/IslandWidth, (at.Y+30)/IslandHeight).Around(size, size)
}

func (i *Island) paint(p painter) {
	p.picture("island", p.Rect, assets.Pose{})
	var svg strings.Builder
	for _, path := range i.Paths {
		from, to := i.Space(p.Rect, path.From), i.Space(p.Rect, path.To)
		svg.WriteString(path.Way.svg(from.Centre(), to.Centre(), from.W*0.36))
	}
	for index := range i.Spaces {
		at := i.Space(p.Rect, index)
		svg.WriteString(Box{Fill: theme.RGB(0xFBEBC0), Edge: theme.Outline, Radius: Round, Line: at.W / 22}.svg(at))
	}
	p.shapes("%s", svg.String())
	for index, space := range i.Spaces {
		if space.Icon != "" {
			p.picture(space.Icon, i.Space(p.Rect, index).Scaled(0.58), assets.Pose{})
		}
	}
}

// Token is a homeland's token: a sun-shaped disc, unlike the small icons.
type Token struct {
	Land assets.Picture
}

func (t Token) paint(p painter) {
	const rays = 14
	var points strings.Builder
	for i := range 2 * rays {
		at := p.Centre().Orbit(p.W*(0.48-0.07*float32(i%2)), float32(i)/(2*rays))
		fmt.Fprintf(&points, "%f,%f ", at.X, at.Y)
	}
	p.shapes(`<polygon points="%s" %s %s stroke-width="%f"/>`, points.String(), ink("fill", theme.White), ink("stroke", theme.Outline), p.W/34)
	p.picture(t.Land, p.Scaled(0.82), assets.Pose{})
}
