package widgets

import (
	"fmt"
	"slices"
	"strings"
	"time"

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

const (
	guideAfter = 5 * time.Second
	guideTaps  = 2400 * time.Millisecond // then it holds still, so that an idle window draws nothing
)

// drawGuide points a hand at the wanted spot once the player has been idle a while.
func (s *Stage) drawGuide(f *Frame) {
	spot, found := f.Wanted()
	if !f.Guide || !found {
		return
	}
	due := s.input.idleSince + guideAfter
	if f.Now < due {
		f.wake(due)
		return
	}
	const size = 96
	tap := (1 + Wave(f.Progress(due, guideTaps)-1.0/12, 3)) * 12
	tip := spot.Area.At(0.6, 0.66)
	if tip.Y+size*0.8 < f.Bounds.H {
		f.Put(Picture{Name: "hand"}, Rect{tip.X - size*0.39, tip.Y + tap, size, size})
		return
	}
	tip = spot.Area.At(0.5, 0.25)
	f.Put(Picture{Name: "hand", Turn: 180}, Rect{tip.X - size*0.61, tip.Y - size - tap, size, size})
}

func (s *Stage) drawFocus(f *Frame) {
	if spot, focused := s.input.focused(f); focused {
		f.Put(focusRing{}, spot.Area.Inset(-7))
	}
}

// focusRing is dashed, so that it is not taken for the rings of the game.
type focusRing struct{}

func (focusRing) paint(p painter) {
	p.put(Box{Edge: theme.Outline, Radius: 18, Line: 9}, p.Rect)
	p.shapes(`<g stroke-dasharray="9,11">%s</g>`, Box{Edge: theme.White, Radius: 18, Line: 5}.svg(p.Inset(2)))
}
