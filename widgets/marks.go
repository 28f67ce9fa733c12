package widgets

import (
	"fmt"
	"slices"
	"strings"

	"dinotable/theme"
)

// stroke is a bright line with a dark edge, between two points of its area.
type stroke struct {
	from, to Point
	colour   theme.Colour
	head     bool
}

const strokeMargin = 34

func (s stroke) paint(p painter) {
	from, to := Point{p.X + s.from.X, p.Y + s.from.Y}, Point{p.X + s.to.X, p.Y + s.to.Y}
	path, width := fmt.Sprintf("M%f,%f L%f,%f", from.X, from.Y, to.X, to.Y), 20
	if s.head {
		back := to.Toward(from, 20/from.Distance(to))
		dx, dy := (back.Y-to.Y)*0.85, (to.X-back.X)*0.85
		path, width = path+fmt.Sprintf(" M%f,%f L%f,%f L%f,%f", back.X+dx, back.Y+dy, to.X, to.Y, back.X-dx, back.Y-dy), 10
	}
	p.shapes(`<path d="%s" fill="none" %s stroke-width="%d"/><path d="%[1]s" fill="none" %[4]s stroke-width="%[5]d"/>`,
		path, ink("stroke", theme.Outline), width+6, ink("stroke", s.colour), width)
}

func (f *Frame) stroke(s stroke) {
	area := s.from.Toward(s.to, 0.5).Around(max(s.from.X-s.to.X, s.to.X-s.from.X), max(s.from.Y-s.to.Y, s.to.Y-s.from.Y)).Inset(-strokeMargin)
	s.from, s.to = Point{s.from.X - area.X, s.from.Y - area.Y}, Point{s.to.X - area.X, s.to.Y - area.Y}
	f.Put(s, area)
}

// Line lights the way from one point to another.
func (f *Frame) Line(from, to Point) { f.stroke(stroke{from, to, theme.Sun, false}) }

// Arrow points from one place to another, and leaves most of both in view.
func (f *Frame) Arrow(from, to Rect, colour theme.Colour) {
	start, end := from.Centre(), to.Centre()
	inset := min(from.W, from.H) * 0.2 / start.Distance(end)
	f.stroke(stroke{start.Toward(end, inset), end.Toward(start, inset), colour, true})
}

// Graph is a line for each player. The lines differ in dash as well as in colour.
type Graph struct {
	Lines   [][]int // all of one length
	Colours []theme.Colour
}

func (g *Graph) paint(p painter) {
	values := slices.Concat(g.Lines...)
	low, high := slices.Min(values), max(slices.Max(values), values[0]+1)
	inner := p.Inset(4)
	for i, line := range g.Lines {
		var points strings.Builder
		for x, value := range line {
			at := inner.At(float32(x)/float32(len(line)-1), 1-float32(value-low)/float32(high-low))
			fmt.Fprintf(&points, "%f,%f ", at.X, at.Y)
		}
		dash := [...]string{"", `stroke-dasharray="7,7"`, `stroke-dasharray="1,6"`, `stroke-dasharray="14,6"`}[i]
		p.shapes(`<path d="M%s" fill="none" %s stroke-width="3.5" %s/>`, points.String(), ink("stroke", g.Colours[i]), dash)
	}
}
