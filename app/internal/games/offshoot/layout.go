package offshoot

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/table"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// layout is where things lie in one frame.
type layout struct {
	ground ground
	board  widgets.Rect
	cards  [skirmish.MostSeats]widgets.Rect // a player's face and army
	desk   widgets.Rect                     // the buttons of the player on turn
	notes  widgets.Rect                     // empty where there is no room
}

const gap, buttonHeight = 8, 62

func layOut(f *widgets.Frame, m table.Moment, view *skirmish.View, style Style) *layout {
	l := &layout{ground: ground{land: view.Land, style: style, near: regiment.NearSide(m), seats: view.Seats, rows: view.Rows, rim: letteredRim}}
	area := f.BelowBar()
	area.CutBottom(6)
	var cards []widgets.Rect
	if f.Upright() {
		cards = l.stack(area, !m.Studying)
	} else {
		cards = l.spread(area, !m.Studying)
	}
	for i, card := range cards[:view.Seats] {
		l.cards[(int(l.ground.near)+i)%view.Seats] = card
	}
	return l
}

// spread has the players to the left of the board, and the notes and buttons to the right. It lists the nearest player's card first.
func (l *layout) spread(area widgets.Rect, playing bool) []widgets.Rect {
	const narrowest, widest = 196, 330
	l.board = l.ground.fit(area.Centre().Around(area.W-2*narrowest-4*gap, area.H))
	width := min((area.W-l.board.W)/2-2*gap, widest)
	left := widgets.Rect{X: l.board.X - gap - width, Y: area.Y, W: width, H: area.H}
	l.notes = left.Moved(width+l.board.W+2*gap, 0)
	if l.desk = l.notes.CutBottom(buttonHeight + gap); playing {
		l.desk.Y, l.desk.H = l.desk.Y-l.desk.H, l.desk.H+l.notes.CutBottom(l.desk.H).H
	}
	l.desk.CutTop(gap)
	cards := left.Cells(1, l.ground.seats, gap)
	slices.Reverse(cards)
	return cards
}

// stack has the players above and below the board, and the buttons at the foot.
func (l *layout) stack(area widgets.Rect, playing bool) []widgets.Rect {
	const lowest, highest = 104, 190
	if playing { // a phone needs the room for its squares
		l.ground.rim = plainRim
	}
	l.desk = area.CutBottom(buttonHeight + gap + 2).Inset(gap / 2)
	l.board = l.ground.fit(area.Centre().Around(area.W, area.H-2*(lowest+gap)))
	height := min((area.H-l.board.H)/2-gap, highest)
	far := widgets.Rect{X: area.X + gap/2, Y: l.board.Y - gap - height, W: area.W - gap, H: height}
	near := far.Moved(0, height+l.board.H+2*gap-2)
	if l.ground.seats == 2 {
		return []widgets.Rect{near, far}
	}
	below, above := near.Cells(2, 1, gap), far.Cells(2, 1, gap)
	return []widgets.Rect{below[0], above[0], above[1], below[1]} // each beside its tent
}

// buttons shares the desk between a row of tools and a row of the rest, or if it is low, makes one row.
func (l *layout) buttons(tools, rest int) []widgets.Rect {
	if l.desk.H < 2*buttonHeight || tools == 0 || rest == 0 {
		row := l.desk
		return row.CutBottom(buttonHeight).Row(max(1, tools+rest), 250, 6)
	}
	rows := l.desk.Cells(1, 2, gap)
	places := rows[0].Cells(tools, 1, 6)
	if half := rows[1].Cells(2, 1, 6); rest == 3 && half[1].W > 2*buttonHeight { // Peek stays as it was when the pencil comes out
		return slices.Concat(places, half[:1], half[1].Cells(2, 1, 6))
	}
	return append(places, rows[1].Cells(rest, 1, 6)...)
}

// outlineRing shows that the ring is one space.
func (l *layout) outlineRing(f *widgets.Frame, tint theme.Colour) {
	f.Put(widgets.Box{Edge: tint, Radius: 14, Line: l.board.W / 110}, l.ground.castle(l.board).Inset(4))
}
