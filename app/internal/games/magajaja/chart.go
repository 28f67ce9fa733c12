package magajaja

import (
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// chart is an island's map, stretched to fill a room.
type chart struct {
	island  *magajaja.Island
	room    widgets.Rect
	centres []widgets.Point
	paths   []widgets.IslandPath
	nest    float32 // the width of a space
}

// beach is how far the land reaches beyond the outermost spaces.
const beach = 46

// plot stands a long map on end in a tall room.
func plot(island *magajaja.Island, room widgets.Rect) chart {
	c := chart{island: island, room: room, paths: mapOf(island).Paths}
	span, field := extentOf(island), room.Inset(beach+6).Moved(0, 3)
	onEnd := span.W > span.H && room.H > room.W
	for _, site := range mapOf(island).Spaces {
		across, down := shareOf(site.At.X-span.X, span.W), shareOf(site.At.Y-span.Y, span.H)
		if onEnd {
			across, down = 1-down, across
		}
		c.centres = append(c.centres, field.At(across, down))
	}
	const widest, ofTheGap = 76, 0.58
	c.nest = widest
	for i, one := range c.centres {
		for _, other := range c.centres[:i] {
			c.nest = min(c.nest, ofTheGap*one.Distance(other))
		}
	}
	return c
}

// extentOf bounds the spaces on the map's own canvas: a family's may lie on its very edge, or all in one corner.
func extentOf(island *magajaja.Island) widgets.Rect {
	sites := mapOf(island).Spaces
	low, high := sites[0].At, sites[0].At
	for _, site := range sites {
		low = widgets.Point{X: min(low.X, site.At.X), Y: min(low.Y, site.At.Y)}
		high = widgets.Point{X: max(high.X, site.At.X), Y: max(high.Y, site.At.Y)}
	}
	return widgets.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// shareOf centres a map whose spaces all lie in one line.
func shareOf(part, whole float32) float32 {
	if whole == 0 {
		return 0.5
	}
	return part / whole
}

func (c chart) space(space magajaja.Space) widgets.Rect {
	return c.centres[space].Around(c.nest, c.nest)
}

func (c chart) pathWidth() float32 { return c.nest * 0.32 }

// clearance is the radius of the largest disc round a point that covers no path and no space.
func (c chart) clearance(at widgets.Point) float32 {
	free := c.clearOfSpaces(at)
	for _, path := range c.paths {
		free = min(free, at.Distance(nearestOn(c.centres[path.From], c.centres[path.To], at))-c.pathWidth()/2)
	}
	return free
}

func (c chart) clearOfSpaces(at widgets.Point) float32 {
	free := c.room.W
	for _, centre := range c.centres {
		free = min(free, at.Distance(centre)-c.nest*0.6)
	}
	return free
}

// nearestOn is the point of a path that is nearest to another.
func nearestOn(from, to, at widgets.Point) widgets.Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	return from.Toward(to, widgets.Span((at.X-from.X)*dx+(at.Y-from.Y)*dy, 0, dx*dx+dy*dy))
}
