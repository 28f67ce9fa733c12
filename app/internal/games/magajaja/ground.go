package magajaja

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// ground is all of an island that never changes: its shore, plants, paths and nests.
// It is drawn round its map, so a family's own gets an island that fits.
type ground struct {
	island *magajaja.Island
}

// Draw makes it a sketch.
func (g ground) Draw(f *widgets.Frame) {
	c := plot(g.island, f.Bounds)
	canvas := widgets.Rect{W: c.room.X + c.room.W, H: c.room.Y + c.room.H} // it counts from where the chart does
	shore := c.shore()
	f.Put(shore.shapes(), canvas)
	c.drawPlants(f, shore)
	for _, path := range c.paths {
		f.Put(widgets.Trail{Way: path.Way, From: c.centres[path.From], To: c.centres[path.To], Width: c.pathWidth()}, canvas)
	}
	for space, site := range g.island.Sites() {
		f.Put(iconSpace(site.Icon), c.space(magajaja.Space(space)))
	}
}

// nest is a space, with a homeland's mark painted in it or none.
type nest struct {
	mark magajaja.Homeland
}

// Draw makes it a sketch.
func (n nest) Draw(f *widgets.Frame) {
	at := f.Bounds.Fit(1, 1)
	f.Put(widgets.Picture{Name: "island-nest"}, at)
	if n.mark != "" {
		f.Put(widgets.Picture{Name: assets.Picture("mark-" + n.mark)}, at.Scaled(0.67).Moved(0, -at.H/128))
	}
}

// shore is a walk round the outermost spaces, clockwise.
type shore []shorePoint

type shorePoint struct {
	at      widgets.Point
	seaward float32 // in turns
}

func (c chart) shore() shore {
	const bearings, stride = 32, 42
	outermost := func(turns float32) widgets.Point {
		far := c.room.Centre().Orbit(100*c.room.W, turns)
		return slices.MinFunc(c.centres, func(a, b widgets.Point) int { return cmp.Compare(far.Distance(a), far.Distance(b)) })
	}
	var walk shore
	due := float32(0) // how far it is to the next point
	for i := range bearings {
		turns, next := float32(i)/bearings, float32(i+1)/bearings
		from, to := outermost(turns).Orbit(beach, turns), outermost(next).Orbit(beach, next)
		length := from.Distance(to)
		for ; due < length; due += stride {
			walk = append(walk, shorePoint{from.Toward(to, due/length), (turns + next) / 2})
		}
		due -= length
	}
	return walk
}

// outline is the bends of a curve some way out to sea, with bays of some depth.
func (s shore) outline(out, bays, phase float32) []widgets.Point {
	points := make([]widgets.Point, len(s))
	for i, p := range s {
		sway := 0.6*widgets.Wave(float32(i)+phase, 0.27) + 0.4*widgets.Wave(float32(i), 0.11)
		points[i] = p.at.Orbit(out+bays*sway, p.seaward)
	}
	return points
}

func (s shore) shapes() widgets.Shapes {
	var svg strings.Builder
	for _, band := range []struct {
		out, bays, phase float32
		fill, edge       uint32
	}{
		{out: 30, bays: 12, phase: 1, fill: 0x6FD3D6, edge: 0x5CCAD1}, // the shallows
		{out: 12, bays: 11, fill: 0xF4FDFB, edge: 0xF4FDFB},           // the surf
		{out: 5, bays: 9, fill: 0xF7E2AC, edge: 0xD9B876},             // the sand
		{out: -13, bays: 9, phase: 1.6, fill: 0x8FCB6B, edge: 0x72B257},
	} {
		fmt.Fprintf(&svg, `<path d="%s" fill="%s" stroke="%s" stroke-width="3"/>`,
			table.Curve(s.outline(band.out, band.bays, band.phase)), table.Hex(theme.RGB(band.fill)), table.Hex(theme.RGB(band.edge)))
	}
	return widgets.Shapes(svg.String())
}

// inland is how far a point is from the shore, and is negative at sea.
func (s shore) inland(at widgets.Point) float32 {
	least := float32(1e6)
	for _, p := range s {
		way := widgets.Point{}.Orbit(1, p.seaward)
		least = min(least, (p.at.X-at.X)*way.X+(p.at.Y-at.Y)*way.Y)
	}
	return least
}

// clearing is a disc of bare grass.
type clearing struct {
	at     widgets.Point
	radius float32
}

// clearings lists the gaps between the paths, the widest first.
func (c chart) clearings(s shore) (gaps []clearing) {
	const step, smallest, largest, sand = 12, 15, 90, 20
	var all []clearing
	for _, cell := range c.room.Cells(int(c.room.W/step), int(c.room.H/step), 0) {
		if radius := min(c.clearance(cell.Centre()), largest); radius > smallest {
			all = append(all, clearing{cell.Centre(), min(radius, s.inland(cell.Centre())-sand)})
		}
	}
	slices.SortStableFunc(all, func(a, b clearing) int { return cmp.Compare(b.radius, a.radius) })
	for _, gap := range all {
		crowds := func(other clearing) bool { return gap.at.Distance(other.at) < 1.3*(gap.radius+other.radius) }
		if gap.radius > smallest && !slices.ContainsFunc(gaps, crowds) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

// drawPlants puts the volcano in the widest clearing, and plants in the rest.
func (c chart) drawPlants(f *widgets.Frame, s shore) {
	const roomForVolcano, roomForPalm = 44, 30
	for i, gap := range c.clearings(s) {
		picture, size := [...]assets.Picture{"island-fern", "island-bush"}[i%2], min(1.7*gap.radius, 42)
		switch {
		case i == 0 && gap.radius > roomForVolcano:
			picture, size = "island-volcano", 1.75*gap.radius
		case i%3 == 1 && gap.radius > roomForPalm:
			picture, size = "island-palm", min(1.6*gap.radius, 70)
		}
		f.Put(widgets.Picture{Name: picture, Mirror: i%4 > 1}, gap.at.Around(size, size).Moved(0, -size*0.06))
	}
}
