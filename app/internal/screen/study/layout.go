package study

import (
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/host"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// page is what one study puts round the table.
type page struct {
	heading func(widgets.Rect)
	side    func(widgets.Rect) // nil for none
	caption string
	// before and after flank the caption; back and forward are what the stepping keys do.
	before, after []widgets.Button
	back, forward func()
	// scroll goes by so many moves, where there is a list of them. It may be nil.
	scroll  func(moves int)
	answers []widgets.Button // to a question in the caption
	// table draws in place of the table at rest, unless it is nil.
	table func(*widgets.Frame)
	// overlay is drawn over the table at rest, which then takes no moves. It may be nil.
	overlay func(*widgets.Frame, []table.Place)
	tools   []widgets.Button // beside those that every study has
	hints   []mark
	skip    func()
}

const (
	stripHeight = 118
	sideWidth   = 224
	answerWidth = 150 // for a Parasaurolophus
)

func (d *desk) draw(f *widgets.Frame, p page) {
	presenting := *d.ways.Presenting
	if presenting {
		f.Palette = theme.Projector
	}
	f.Put(widgets.Flat{Colour: f.Palette.Well}, f.Bounds)
	area := f.Bounds
	area.CutTop(18) // the table's own empty strip goes under the bar
	strip := area.CutBottom(stripHeight)
	var side widgets.Rect
	if p.side != nil && !presenting {
		side = area.CutRight(sideWidth)
		side.CutTop(widgets.BarHeight - 18)
	}
	onTable := f.Nest(area, func(f *widgets.Frame) { d.drawTable(f, p) })

	f.Put(widgets.Flat{Colour: f.Palette.Well}, widgets.Rect{W: f.Bounds.W, H: widgets.BarHeight})
	heading := f.Bar([]widgets.Button{{Name: "back", Icon: "ui-back", Key: fyne.KeyEscape, Press: d.Screens.Back}}, d.tools(p))
	f.Button(d.viewButton(), heading.CutRight(140).Inset(2))
	heading.CutRight(6)
	p.heading(heading)
	d.drawStrip(f, strip.Inset(8), p)
	p.addScrollers(f, strip)
	if side.W > 0 {
		p.side(side.Moved(0, 4).Inset(6))
	}

	// The arrow keys step, unless they are steering the focus over the table.
	steering := d.Stage.ByKeyboard() && slices.ContainsFunc(onTable, func(spot widgets.Spot) bool { return spot.Name == d.Stage.Focus() })
	for key, step := range map[fyne.KeyName]func(){fyne.KeyPageUp: p.back, fyne.KeyPageDown: p.forward, fyne.KeyLeft: p.back, fyne.KeyRight: p.forward} {
		if !steering || key == fyne.KeyPageUp || key == fyne.KeyPageDown {
			f.Add(widgets.Spot{Name: widgets.SpotName(key), Key: key, Press: step, Repeats: true, Unseen: true})
		}
	}
	for _, spot := range onTable {
		spot.Wanted, spot.Key = false, ""
		f.Add(spot)
	}
}

// addScrollers has the wheel step anywhere, and a drag on the caption.
func (p page) addScrollers(f *widgets.Frame, strip widgets.Rect) {
	turn := func(pages int) {
		if pages > 0 && p.forward != nil {
			p.forward()
		} else if pages < 0 && p.back != nil {
			p.back()
		}
	}
	wheel := widgets.Scroller{Area: f.Bounds, Step: turn, WheelOnly: true}
	if p.scroll != nil {
		wheel.Step, wheel.Row = p.scroll, rowHeight
	}
	f.Scroll(wheel)
	f.Scroll(widgets.Scroller{Area: strip, Step: turn})
}

func (d *desk) drawTable(f *widgets.Frame, p page) {
	m := d.Moment(d.viewer)
	switch {
	case d.Timeline.Playing():
		d.Timeline.Draw(f)
		f.Block()
		area := f.Bounds
		area.CutTop(widgets.BarHeight)
		f.Add(widgets.Spot{Name: "skip", Area: area, Press: p.skip, Unseen: true})
		return
	case p.table != nil:
		p.table(f)
		return
	case !d.sealed && !d.pen.on && p.overlay == nil && !m.Status.Over():
		d.Invite(&m, person{d})
	}
	d.Table.Draw(f, m)
	places := d.Table.Places(f, m)
	if p.overlay != nil {
		p.overlay(f, places)
	}
	// A move list names places, and not every board has their names on its rim.
	if *d.ways.Presenting || (p.side != nil && !d.traits.Lettered) {
		drawCoordinates(f, places)
	}
	drawMarks(f, places, p.hints)
	d.drawPen(f, places)
}

func (d *desk) drawStrip(f *widgets.Frame, at widgets.Rect, p page) {
	width := func(button widgets.Button) float32 {
		if button.Text != "" {
			return 104
		}
		return 72
	}
	for _, button := range p.before {
		f.Button(button, at.CutLeft(width(button)))
		at.CutLeft(6)
	}
	for _, button := range slices.Backward(p.after) {
		f.Button(button, at.CutRight(width(button)))
		at.CutRight(6)
	}
	for _, button := range slices.Backward(p.answers) {
		f.Button(button, at.CutRight(answerWidth))
		at.CutRight(6)
	}
	f.Panel(at)
	inner, size := at.Inset(6).Moved(0, -2), float32(25)
	if *d.ways.Presenting {
		size = 30
	}
	if d.refusal != "" {
		f.Put(widgets.Picture{Name: "ui-stop"}, inner.CutLeft(60).Centre().Around(46, 46))
	}
	if d.pen.on && !d.pen.used {
		p.caption = d.Say("study.pen")
	}
	f.Text(p.caption, size, inner.Centre().Around(inner.W-12, inner.H+6))
}

// person takes what is done on the table.
type person struct {
	*desk
}

// Submit leaves the door to follow and branch: a move in a study may belong to a new line.
func (p person) Submit(_ game.Seat, _ host.Stamp, action game.Action) { p.act(action) }

func (p person) RefuseUnseen() { p.refuse(p.Say("study.no_such_cards")) }

func (p person) Refuse(_ game.Rule, message string) { p.refuse(message) }

func (p person) Play(effect sound.Effect) {
	p.refusal = ""
	p.Announcer.Play(effect)
}

// Ask is never called: a table offers no resigning in a study.
func (person) Ask(widgets.Dialog) {}
