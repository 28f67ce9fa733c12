package magajaja

import (
	"slices"

	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// layout is where things lie in one frame.
type layout struct {
	chart
	tasks   []widgets.Rect
	seats   []widgets.Rect
	raft    widgets.Rect // under the large hand and the buttons
	cards   []widgets.Rect
	buttons widgets.Rect
}

const (
	gutter = 8
	// wideTable is the least width at which the island can have the whole height.
	wideTable = 1300
)

func layOut(f *widgets.Frame, view magajaja.View) layout {
	var l layout
	area, arrange := f.BelowBar(), l.arrangeSquat
	if f.Upright() {
		arrange = l.arrangeUpright
	} else if area.W >= wideTable {
		arrange = l.arrangeWide
	}
	l.chart = plot(view.Island, arrange(area, len(view.Hands)))
	return l
}

// arrangeSquat puts the players on the left, and the tasks and the hand below. It returns the island's room.
func (l *layout) arrangeSquat(area widgets.Rect, players int) widgets.Rect {
	strip := area.CutBottom(132).Inset(gutter)
	l.seats = seatColumn(area.CutLeft(min(244, area.W*0.205)), players)
	l.tasks = strip.CutLeft(min(400, strip.W*0.35)).Cells(4, 1, 6)
	strip.CutLeft(gutter)
	l.arrangeRaft(strip.Centre().Around(min(strip.W, 760), strip.H), 180)
	area.H += gutter
	return area
}

// arrangeWide puts the players on the left, and the tasks and the hand on the right.
func (l *layout) arrangeWide(area widgets.Rect, players int) widgets.Rect {
	side := min(300, area.W*0.178)
	l.seats = seatColumn(area.CutLeft(side), players)
	column := area.CutRight(side).Inset(gutter)
	l.raft = column.CutBottom(min(column.H*0.56, 440))
	column.CutBottom(2 * gutter)
	l.tasks = column.Fit(1, 1.22).Cells(2, 2, gutter)
	inner := l.raft.Inset(10)
	l.buttons = inner.CutBottom(112)
	l.cards = cardSlots(inner.Moved(0, -2), 3)
	area.CutBottom(gutter)
	return area
}

// arrangeUpright stacks the players, the island, the tasks and the hand.
func (l *layout) arrangeUpright(area widgets.Rect, players int) widgets.Rect {
	const seatHeight = 100
	rows := (players + 1) / 2
	seats := area.CutTop(float32(rows) * seatHeight)
	l.seats = seats.Centre().Around(seats.W-2*gutter, seats.H-4).Cells(2, rows, 5)
	l.arrangeRaft(area.CutBottom(120).Inset(5), 146)
	tasks := area.CutBottom(54)
	l.tasks = tasks.Centre().Around(min(tasks.W-2*gutter, 600), tasks.H).Cells(4, 1, 4)
	return area
}

func seatColumn(column widgets.Rect, players int) []widgets.Rect {
	const tallest = 300
	column = column.Moved(2, 0).Inset(6)
	return column.Centre().Around(column.W, min(column.H, float32(players)*tallest)).Cells(1, players, gutter)
}

func (l *layout) arrangeRaft(at widgets.Rect, buttons float32) {
	inner := at.Inset(9)
	l.raft, l.buttons = at, inner.CutRight(buttons)
	inner.CutRight(6)
	l.cards = cardSlots(inner, magajaja.HandLimit)
}

func cardSlots(area widgets.Rect, across int) []widgets.Rect {
	slots := area.Cells(across, magajaja.HandLimit/across, 3)
	for i, slot := range slots {
		slots[i] = slot.Fit(widgets.CardWidth, widgets.CardHeight)
	}
	return slots
}

func (l layout) egg(space magajaja.Space) widgets.Rect {
	return l.space(space).Scaled(1.3).Moved(0, -l.nest*0.24)
}

// heldEgg is the place of an egg that follows the pointer while it is dragged.
func (l layout) heldEgg(f *widgets.Frame, space magajaja.Space) widgets.Rect {
	at := l.egg(space)
	if pointer, dragged := f.Dragging(spotOf(space)); dragged {
		return pointer.Around(at.W, at.H)
	}
	return at
}

// task is the place of a homeland's deck. In a low row its cards lie on their side.
func (l layout) task(land magajaja.Homeland) widgets.Rect {
	lands := magajaja.Homelands()
	at := l.tasks[slices.Index(lands[:], land)]
	if lying(at) {
		return at
	}
	return at.Fit(1, taskHeight)
}

func (l layout) pile() widgets.Rect {
	return l.buttons.Fit(widgets.CardWidth, widgets.CardHeight).Scaled(0.9)
}
