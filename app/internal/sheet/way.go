package sheet

import (
	"dinotable/theme"
	"dinotable/widgets"
)

// way draws a path so that its pattern alone tells its kind: a row of stones,
// one heavy zigzag, or two thin waves.
func (p *page) way(way widgets.Way, from, to point, width float32) {
	length := from.Distance(to)
	// trace lists points at even steps on the path, each some widths beside it.
	trace := func(step float32, aside func(i int) float32) (points []point) {
		steps := max(1, int(length/step/width))
		for i := range steps + 1 {
			at, shift := from.Toward(to, float32(i)/float32(steps)), aside(i)*width/length
			points = append(points, point{X: at.X - (to.Y-from.Y)*shift, Y: at.Y + (to.X-from.X)*shift})
		}
		return points
	}
	switch way {
	case widgets.Cobbles:
		stones := trace(0.45, func(int) float32 { return 0 })
		for i := 1; i < len(stones); i += 2 {
			p.box(widgets.Box{Fill: theme.RGB(0xE4E0DA), Edge: ink, Radius: widgets.Round, Line: width / 10}, stones[i].Around(width*0.84, width*0.84))
		}
	case widgets.Ravine:
		p.line(theme.RGB(0x6B2A10), width*0.27, trace(0.55, func(i int) float32 { return 0.32 * float32(i%2*2-1) })...)
	case widgets.River:
		for _, bank := range []float32{-0.25, 0.25} {
			p.line(theme.RGB(0x1A5CA8), width*0.12, trace(0.15, func(i int) float32 { return bank + 0.15*widgets.Wave(float32(i), 0.09) })...)
		}
	case widgets.AnyWay:
	}
}
