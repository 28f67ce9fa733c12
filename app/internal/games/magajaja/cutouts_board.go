package magajaja

import (
	"dinotable/app/internal/sheet"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

var paperIslandSize = widgets.Point{X: 2 * (sheet.KitWidth - sheet.BoardTab), Y: sheet.KitHeight}

// paperChart leaves some sea round the island, and keeps the spaces small enough for the paths to show their patterns.
func paperChart(island *magajaja.Island) chart {
	const sea, widestSpace = 16, 56
	c := plot(island, widgets.Rect{W: paperIslandSize.X, H: paperIslandSize.Y}.Inset(sea))
	c.nest = min(c.nest, widestSpace)
	return c
}

// drawPaperIsland is the window's island in pale colours, with paths that a copier keeps apart.
func drawPaperIsland(p *sheet.Page, island *magajaja.Island, at widgets.Rect) {
	c := paperChart(island)
	shore := c.shore()
	var plants widgets.Frame
	c.drawPlants(&plants, shore)
	// Only now is it moved to its place, so that no rounding gives the two halves different islands.
	for i := range shore {
		shore[i].at = widgets.Point{X: shore[i].at.X + at.X, Y: shore[i].at.Y + at.Y}
	}
	for i, centre := range c.centres {
		c.centres[i] = widgets.Point{X: centre.X + at.X, Y: centre.Y + at.Y}
	}
	p.Box(widgets.Box{Fill: theme.RGB(0xD8F1F7)}, at)
	p.Blob(widgets.Box{Fill: theme.RGB(0xFCF1D0), Edge: theme.RGB(0x8C7440), Line: 1.2}, shore.outline(8, 9, 0))
	p.Blob(widgets.Box{Fill: theme.RGB(0xE8F5D4), Edge: theme.RGB(0xB7D993), Line: 1}, shore.outline(-11, 9, 1.6))
	for _, plant := range plants.Sprites {
		p.Put(plant.Look, plant.At.Scaled(0.85).Moved(at.X, at.Y))
	}
	for _, path := range c.paths {
		from, to := c.centres[path.From], c.centres[path.To]
		p.Line(pathBeds[path.Way], c.pathWidth()*1.05, from, to)
		p.Way(path.Way, from, to, c.pathWidth()*0.8)
	}
	for space, site := range island.Sites() {
		nest := c.space(magajaja.Space(space))
		p.Box(widgets.Box{Fill: theme.White, Radius: widgets.Round}, nest.Scaled(0.95))
		p.Put(emptySpace, nest)
		if site.Icon != "" {
			p.Picture(landPicture(site.Icon), nest.Scaled(0.68))
		}
	}
}

// pathBeds lie under the patterns, on the board and on the cards.
var pathBeds = map[widgets.Way]theme.Colour{
	widgets.Cobbles: theme.RGB(0xFBFAF7), widgets.Ravine: theme.RGB(0xFBDDBE), widgets.River: theme.RGB(0xCDE9FB),
}
