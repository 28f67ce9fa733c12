package editor

import (
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// panes is which part of a palette is open, where all of it does not fit at once.
type panes struct {
	players bool
	hand    game.Seat
}

// palette lays out the side panel from the top down, for one frame.
type palette struct {
	*widgets.Frame
	screen *Screen
	room   widgets.Rect
}

const (
	cellGap   = 6
	rowHeight = 50
)

func (s *Screen) drawPalette(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	s.work.draft.drawPalette(&palette{Frame: f, screen: s, room: at.Inset(12)})
}

func (p *palette) heading(key words.Key, args ...words.Arg) { p.title(message(key, args...)) }

func (p *palette) title(text sentence) {
	p.Prose(p.screen.word(text), 17, p.room.CutTop(26).Moved(3, -1))
}

// row takes the next strip of the panel.
func (p *palette) row(height float32) widgets.Rect {
	at := p.room.CutTop(height)
	p.room.CutTop(cellGap)
	return at
}

// rule parts one group of rows from the next.
func (p *palette) rule() {
	p.room.CutTop(4)
	p.Put(widgets.Box{Fill: p.Palette.Well, Radius: widgets.Round}, p.row(4))
}

func (p *palette) buttons(buttons ...widgets.Button) {
	for i, at := range p.row(rowHeight).Cells(len(buttons), 1, cellGap) {
		p.Button(buttons[i], at)
	}
}

// does is the press that makes an edit.
func (p *palette) does(change func() edit) func() { return func() { p.screen.apply(change()) } }

// thing draws something that can be pressed.
func (p *palette) thing(name widgets.SpotName, look widgets.Look, at widgets.Rect, press func()) {
	p.Put(look, p.Lifted(name, at))
	p.Add(widgets.Spot{Name: name, Area: at, Press: press, Repeats: true})
}

// well draws a hollow for a list of things, with some words while it is empty.
func (p *palette) well(height float32, things int, empty string) widgets.Rect {
	at := p.row(height)
	p.Put(widgets.Box{Fill: p.Palette.Well, Radius: 14}, at)
	if things == 0 {
		p.Put(widgets.Label{Text: empty, Size: 16, Colour: faint(p.Frame)}, at.Inset(6))
	}
	return at.Inset(4)
}

// seats offers a choice among the players.
func (p *palette) seats(prefix string, chosen game.Seat, choose func(game.Seat)) {
	names, players := p.screen.work.draft.rules().SeatNames(), p.screen.players()
	for i, at := range p.row(rowHeight).Cells(len(players), 1, cellGap) {
		seat, name := game.Seat(i), widgets.SpotName(prefix+" "+names[i])
		// The face is drawn here: a button's own would lack the team's colour.
		p.Button(widgets.Option(name, "", " ", seat == chosen, func() { choose(seat) }), at)
		inner := p.Lifted(name, at).Inset(7).Moved(0, -2)
		if len(players) == 2 { // there is room for names
			ink := p.Palette.Ink
			if seat == chosen {
				ink = theme.Outline
			}
			p.Put(widgets.Label{Text: players[i].Name, Size: 17, Colour: ink}, inner.CutRight(inner.W-inner.H))
		}
		p.Put(players[i].Portrait(), inner)
	}
}

func (p *palette) turn() {
	draft := p.screen.work.draft
	p.heading("editor.palette.turn")
	p.seats("turn", draft.turn(), func(seat game.Seat) { p.screen.apply(edit{draft: draft.withTurn(seat)}) })
}

func (p *palette) moveButton() widgets.Button {
	button := widgets.Option(moveTool, "hand", p.screen.say("editor.palette.move"), p.screen.tool == moveTool, func() { p.screen.choose(moveTool) })
	button.Wanted = true
	return button
}

func (p *palette) eraseButton() widgets.Button {
	return widgets.Option(eraseTool, "ui-close", p.screen.say("editor.palette.erase"), p.screen.tool == eraseTool, func() { p.screen.choose(eraseTool) })
}

// kits draws the draft's tools, four to a row.
func (p *palette) kits(height float32) {
	const across = 4
	for _, kit := range p.screen.work.draft.kits(p.screen.host.Settings.Numbering) {
		if kit.heading != nil {
			p.title(kit.heading)
		}
		p.room.CutTop(4) // for the chosen tool's ring
		var cells []widgets.Rect
		for i, tool := range kit.tools {
			if i%across == 0 {
				cells = p.row(height).Cells(across, 1, cellGap)
			}
			p.tool(tool, cells[i%across].Fit(1, 1))
		}
	}
}

func (p *palette) tool(t tool, at widgets.Rect) {
	s := p.screen
	p.Put(t.look, p.Lifted(t.name, at))
	if s.tool == t.name {
		p.Put(widgets.Ring{Colour: theme.Sun, Radius: 16}, p.Lifted(t.name, at).Inset(-5))
	}
	p.Add(widgets.Spot{Name: t.name, Area: at, Drags: true, Press: func() {
		s.choose(t.name)
		s.grip = grip{name: t.name, look: t.look, isTool: true}
	}})
}
