package draft

import (
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Pane is which part of a palette is open, where all of it does not fit at once.
type Pane struct {
	Tab  int
	Seat game.Seat
}

// Palette lays out the editor's side panel from the top down, for one frame.
type Palette struct {
	*widgets.Frame
	Room     widgets.Rect // what is not yet taken
	Draft    Draft
	Players  []seating.Player
	Settings *settings.Settings
	Pane     *Pane
	Chosen   widgets.SpotName // the tool in hand

	Choose      func(Tool)
	Apply       func(Edit)
	ChangeRules func(game.Setup)
}

const cellGap = 6

// Faint is the ink of words that stand in for something that is not there yet.
func Faint(f *widgets.Frame) theme.Colour { return theme.Mix(f.Palette.Ink, f.Palette.Paper, 0.25) }

// Say words a message.
func (p *Palette) Say(key words.Key, args ...words.Arg) string {
	return p.Settings.Words.Say(key, args...)
}

// Heading names the rows below it.
func (p *Palette) Heading(key words.Key, args ...words.Arg) { p.title(p.Say(key, args...)) }

func (p *Palette) title(text string) { p.Prose(text, 18, p.Room.CutTop(26).Moved(3, -1)) }

// Row takes the next strip of the panel. Upright, it grows with the frame, to suit a finger.
func (p *Palette) Row(height float32) widgets.Rect {
	const snug = 920 // the height of a frame in which the fullest palette just fits
	if p.Upright() {
		height *= p.Bounds.H / snug
	}
	at := p.Room.CutTop(height)
	p.Room.CutTop(cellGap)
	return at
}

// Cells takes a row for so many buttons.
func (p *Palette) Cells(count int) []widgets.Rect { return p.Row(50).Cells(count, 1, cellGap) }

// Divider parts one group of rows from the next.
func (p *Palette) Divider() {
	p.Room.CutTop(4)
	p.Put(widgets.Box{Fill: p.Palette.Well, Radius: widgets.Round}, p.Row(4))
}

// Buttons draws a row of buttons.
func (p *Palette) Buttons(buttons ...widgets.Button) {
	for i, at := range p.Cells(len(buttons)) {
		p.Button(buttons[i], at)
	}
}

// Thing draws something that can be pressed.
func (p *Palette) Thing(name widgets.SpotName, says string, look widgets.Look, at widgets.Rect, press func()) {
	p.Put(look, p.Lifted(name, at))
	p.Add(widgets.Spot{Name: name, Says: says, Area: at, Press: press, Repeats: true})
}

// Well draws a hollow for a list of things, with some words while it is empty.
func (p *Palette) Well(height float32, things int, empty string) widgets.Rect {
	at := p.Row(height)
	p.Put(widgets.Box{Fill: p.Palette.Well, Radius: 14}, at)
	if things == 0 {
		p.Put(widgets.Label{Text: empty, Size: 16, Colour: Faint(p.Frame)}, at.Inset(6))
	}
	return at.Inset(4)
}

// Seats offers a choice among the players. Each is spoken as a message with their {{.Name}}.
func (p *Palette) Seats(prefix string, says words.Key, chosen game.Seat, choose func(game.Seat)) {
	names := p.Draft.Setup().SeatNames()
	for i, at := range p.Cells(len(p.Players)) {
		seat, name := game.Seat(i), widgets.SpotName(prefix+" "+names[i])
		// The face is drawn here: a button's own would lack the team's colour.
		option := widgets.Option(name, "", " ", seat == chosen, func() { choose(seat) })
		option.Says = p.Say(says, p.Players[i].Named())
		p.Button(option, at)
		inner := p.Lifted(name, at).Inset(7).Moved(0, -2)
		if len(p.Players) <= 2 { // there is room for names
			ink := p.Palette.Ink
			if seat == chosen {
				ink = theme.Outline
			}
			p.Put(widgets.Label{Text: p.Players[i].Name, Size: 17, Colour: ink}, inner.CutRight(inner.W-inner.H))
		}
		p.Put(p.Players[i].Portrait(), inner)
	}
}

// Turn offers the choice of who begins.
func (p *Palette) Turn() {
	p.Heading("editor.palette.turn")
	p.Seats("turn", "name.seat.starts", p.Draft.Turn(), func(seat game.Seat) { p.Apply(Edit{Draft: p.Draft.WithTurn(seat)}) })
}

// Basics draws all that a game of pieces on a board needs: the turn, the eraser and the tools.
func (p *Palette) Basics(toolHeight float32) {
	p.Turn()
	p.Tools(toolHeight, p.Eraser())
}

// Eraser is the button of the tool that takes things off.
func (p *Palette) Eraser() widgets.Button {
	return p.toolButton(EraseTool, "ui-close", "editor.palette.erase", "name.editor.erase")
}

func (p *Palette) toolButton(name widgets.SpotName, icon assets.Picture, text, says words.Key) widgets.Button {
	option := widgets.Option(name, icon, p.Say(text), p.Chosen == name, func() { p.Choose(Tool{Name: name}) })
	option.Says = p.Say(says)
	return option
}

// Tools draws the move tool with any buttons beside it, and then the draft's kits.
func (p *Palette) Tools(height float32, beside ...widgets.Button) {
	move := p.toolButton(MoveTool, "hand", "editor.palette.move", "name.editor.move")
	move.Wanted = true
	p.Heading("editor.palette.tools")
	p.Buttons(append([]widgets.Button{move}, beside...)...)
	for _, kit := range p.Draft.Kits(p.Settings.Numbering) {
		if kit.Heading != nil {
			p.title(kit.Heading(p.Settings.Words))
		}
		p.Room.CutTop(4) // for the chosen tool's ring
		across := p.across(len(kit.Tools))
		for row := range slices.Chunk(kit.Tools, across) {
			for i, cell := range p.Row(height).Cells(across, 1, cellGap)[:len(row)] {
				p.tool(row[i], cell.Fit(1, 1))
			}
		}
	}
}

// across is how many of a kit's tools share a row. Upright, the palette is as wide as the frame.
func (p *Palette) across(tools int) int {
	const few, most = 4, 7
	if !p.Upright() {
		return few
	}
	rows := max(1, (tools+most-1)/most)
	return max(few, (tools+rows-1)/rows)
}

func (p *Palette) tool(t Tool, at widgets.Rect) {
	p.Put(t.Look, p.Lifted(t.Name, at))
	if p.Chosen == t.Name {
		p.Put(widgets.Ring{Colour: theme.Sun, Radius: 16}, p.Lifted(t.Name, at).Inset(-5))
	}
	p.Add(widgets.Spot{Name: t.Name, Says: t.Says(p.Settings.Words), Area: at, Drags: true, Press: func() { p.Choose(t) }})
}
