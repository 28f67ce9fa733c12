package magajaja

import (
	"sync"

	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// charts holds each island's widget, so that it is one look and is painted once.
var charts sync.Map

func chartOf(island *magajaja.Island) *widgets.Island {
	if chart, known := charts.Load(island); known {
		return chart.(*widgets.Island) //nolint:forcetypeassert // nothing else is stored
	}
	chart := &widgets.Island{}
	for from, site := range island.Sites() {
		space := widgets.IslandSpace{At: widgets.Point{X: float32(site.X), Y: float32(site.Y)}}
		if site.Icon != "" {
			space.Icon = landPicture(site.Icon)
		}
		chart.Spaces = append(chart.Spaces, space)
		for _, path := range island.Paths(magajaja.Space(from)) {
			if int(path.To) > from {
				chart.Paths = append(chart.Paths, widgets.IslandPath{From: from, To: int(path.To), Way: movementCard(path.Terrain.Card()).Way})
			}
		}
	}
	charts.Store(island, chart)
	return chart
}

// layout is where things lie in one frame.
type layout struct {
	chart   *widgets.Island
	island  widgets.Rect
	tasks   []widgets.Rect
	seats   []widgets.Rect
	panel   widgets.Rect
	hand    widgets.Hand
	buttons widgets.Rect
	goal    int
}

func layOut(f *widgets.Frame, view magajaja.View) layout {
	l := layout{chart: chartOf(view.Island), goal: view.Rules.Goal}
	area := f.Bounds
	area.CutTop(widgets.BarHeight - 4)
	strip := area.CutBottom(160).Inset(8)
	strip = strip.Centre().Around(min(strip.W, 1180), strip.H)
	const deckWidth = 124
	area = area.Centre().Around(min(area.W, area.H*widgets.IslandWidth/widgets.IslandHeight+deckWidth+60), area.H)
	l.tasks = area.CutRight(deckWidth).Inset(8).Cells(1, 4, 10)
	l.island = area.Fit(widgets.IslandWidth, widgets.IslandHeight)

	l.seats = strip.CutLeft(strip.W*0.31).Cells(1, len(view.Hands), 4)
	strip.CutLeft(10)
	l.panel = strip
	inner := strip.Inset(12).Moved(0, -2)
	l.buttons = inner.CutRight(200)
	inner.CutRight(8)
	l.hand = widgets.Hand{Area: inner, Slots: magajaja.HandLimit}
	return l
}

func (l layout) space(space magajaja.Space) widgets.Rect { return l.chart.Space(l.island, int(space)) }

func (l layout) egg(space magajaja.Space) widgets.Rect {
	at := l.space(space)
	return at.Scaled(1.12).Moved(0, -at.H*0.16)
}

func (l layout) task(land magajaja.Homeland) widgets.Rect {
	for i, other := range magajaja.Homelands() {
		if other == land {
			return l.tasks[i].Fit(1, 1.16)
		}
	}
	return widgets.Rect{}
}

// seatParts divides a player's row.
func (l layout) seatParts(seat game.Seat) (face, eggs, cards widgets.Rect) {
	row := l.seats[seat].Inset(3).Moved(0, -1)
	row.CutLeft(3)
	row.CutRight(5)
	face = row.CutLeft(min(row.H, 56)).Fit(1, 1)
	if row.H > 56 { // there is room for two lines
		row.CutLeft(6)
		return face, row.CutTop(row.H * 0.58), row.Inset(1)
	}
	cards = row.CutRight(row.W * 0.46)
	return face, row.Centre().Around(row.W-8, min(row.H, 34)), cards
}

// smallCard is the place of a card in a player's row.
func (l layout) smallCard(seat game.Seat, index int) widgets.Rect {
	_, _, cards := l.seatParts(seat)
	return widgets.Hand{Area: cards.Centre().Around(min(cards.W, cards.H*5), cards.H), Slots: magajaja.HandLimit}.Slot(index)
}

// prize is the place of a player's nth Legendary Egg.
func (l layout) prize(seat game.Seat, n int) widgets.Rect {
	_, eggs, _ := l.seatParts(seat)
	at := eggs.Row(l.goal, eggs.H, 0)[n]
	size := min(eggs.H, at.W*1.3)
	return at.Centre().Around(size, size)
}
