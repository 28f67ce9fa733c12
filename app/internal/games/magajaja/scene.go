package magajaja

import (
	"slices"
	"strconv"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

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

// heldEgg is the place of an egg that follows the pointer while it is dragged.
func (l layout) heldEgg(f *widgets.Frame, space magajaja.Space) widgets.Rect {
	at := l.egg(space)
	if pointer, dragged := f.Dragging(spotOf(space)); dragged {
		return pointer.Around(at.W, at.H)
	}
	return at
}

func (l layout) task(land magajaja.Homeland) widgets.Rect {
	lands := magajaja.Homelands()
	return l.tasks[slices.Index(lands[:], land)].Fit(1, 1.16)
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

// scene is the table as the screen shows it.
type scene struct {
	table.Moment
	view   magajaja.View
	raised func(card int) bool
}

func sceneOf(m table.Moment) scene { return scene{Moment: m, view: viewOf(m.View)} }

// holder is whose hand lies large: the only person's, or else that of whoever peeks or plays.
func (s scene) holder() game.Seat {
	if people := seating.People(s.Players); len(people) == 1 {
		return people[0]
	}
	if s.Viewer >= 0 {
		return s.Viewer
	}
	return max(0, s.Status.Turn, s.Status.Winner) // after a draw there is neither
}

// draw draws all but the eggs.
func (s scene) draw(f *widgets.Frame) layout {
	l := layOut(f, s.view)
	f.Scenery("scene-sea", l.chart, l.island)
	for _, land := range magajaja.Homelands() {
		f.Put(tokenLook(land), l.space(s.view.Tokens.Of(land)).Scaled(1.55))
		s.drawDeck(f, l.task(land), land)
	}
	for seat := range s.view.Hands {
		s.drawSeat(f, l, game.Seat(seat))
	}
	f.Panel(l.panel)
	f.Hand(l.hand, cardLooks(s.view.Hands[s.holder()]), s.raised)
	if peek, has := s.Peek(s.holder()); has && s.Viewer != s.holder() {
		f.Button(peek, l.hand.Area.Centre().Around(230, 76))
	}
	return l
}

func (s scene) drawDeck(f *widgets.Frame, at widgets.Rect, land magajaja.Homeland) {
	deck := s.view.Tasks.Of(land)
	if deck.Left == 0 {
		f.Warp(widgets.Picture{Name: landPicture(land)}, at.Size(), at, 0.35)
		return
	}
	f.Put(taskCard(land, deck.Top), at)
	f.Put(widgets.Badge{Text: strconv.Itoa(deck.Left), Fill: theme.White, Ink: theme.Outline}, at.At(0.08, 0.07).Around(26, 26))
}

func (s scene) drawSeat(f *widgets.Frame, l layout, seat game.Seat) {
	paper := f.Palette.Paper
	if s.Status.Turn == seat {
		paper = theme.Sun
	}
	f.Put(widgets.Slab{Fill: paper, Radius: 14}, l.seats[seat])
	face, _, cards := l.seatParts(seat)
	f.Put(s.Players[seat].Portrait(), face)
	for n := range l.goal {
		at := l.prize(seat, n)
		if n < s.view.Scores[seat] {
			f.Put(widgets.Picture{Name: "egg-legendary"}, at)
		} else {
			f.Warp(darkEgg, at.Size(), at.Scaled(0.8), 0.55)
		}
	}
	if peek, has := s.Peek(seat); has && s.Viewer == seat {
		f.Button(peek, cards.Centre().Around(min(cards.W, 130), cards.H+4))
		return
	}
	for i, card := range cardLooks(s.view.Hands[seat]) {
		f.Put(card, l.smallCard(seat, i))
	}
}

// worn is the colour that an egg shows at rest, if any: by a house rule, to
// the reviewer, or as help for the person on turn.
func (s scene) worn(egg magajaja.Egg) magajaja.Colour {
	helped := func(player seating.Player) bool { return player.Person() && player.Help == record.AllSeen }
	switch {
	case s.view.Rules.Eggs == magajaja.EggsByHomeland:
		return ""
	case s.Reviewing, s.Viewer != game.Referee && helped(s.Players[s.holder()]):
		return egg.Glows.Mountains
	}
	return egg.Worn
}

// drawEggs draws the eggs at rest, but for one (or -1).
func (s scene) drawEggs(f *widgets.Frame, l layout, except int) {
	for i, egg := range s.view.Eggs {
		if i != except {
			f.Put(eggLook(s.worn(egg)), l.heldEgg(f, egg.Space))
		}
	}
}
