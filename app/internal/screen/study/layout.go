package study

import (
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/record"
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
	choices []widgets.Button // the same for a teacher's own question, which may be long: they get a row above it
	// table draws in place of the table at rest, unless it is nil.
	table func(*widgets.Frame)
	// overlay is drawn over the table at rest, which then takes no moves. It may be nil.
	overlay func(*widgets.Frame, []table.Place)
	tools   []widgets.Button // beside those that every study has
	// ownTools take the place of presenting and sharing, unless they are nil.
	ownTools []widgets.Button
	keep     func() // as in Position
	hints    []record.Mark
	// pointing draws marks of its own over the table at rest. It may be nil.
	pointing func(*widgets.Frame, []table.Place)
	votes    bool // a class can be asked
	oneView  bool // there is no switching to another
	skip     func()
}

func (d *desk) draw(f *widgets.Frame, p page) {
	if *d.ways.Presenting {
		f.Palette = theme.Projector
	}
	f.Put(widgets.Flat{Colour: f.Palette.Well}, f.Bounds)
	voting := p.votes && d.ways.Party != nil && d.ways.Party.Class() != nil
	if voting {
		p.side = func(at widgets.Rect) { d.ways.Party.DrawTally(f, at) }
	}
	if p.votes {
		p.tools = append(p.tools, d.classTools()...)
	}
	places := d.divide(f, voting || p.side != nil && (f.Upright() || !*d.ways.Presenting), len(p.choices) > 0)
	onTable := f.Nest(places.table, func(f *widgets.Frame) { d.drawTable(f, p) })

	f.Put(widgets.Flat{Colour: f.Palette.Well}, widgets.Rect{W: f.Bounds.W, H: f.BelowBar().Y})
	p.heading(d.drawBar(f, p))
	if f.Upright() && p.side != nil {
		p.after = append(p.after, d.listButton())
	}
	d.drawStrip(f, places.strip.Inset(8), p)
	p.addScrollers(f, places.strip)
	if places.side.W > 0 {
		p.side(places.side.Moved(0, 4).Inset(6))
		if f.Upright() { // it covers them
			onTable = nil
		}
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
		wheel.Step, wheel.Row = p.scroll, rowHeight(f)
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
		f.Add(widgets.Spot{Name: "skip", Area: f.BelowBar(), Press: p.skip, Unseen: true})
		return
	case p.table != nil:
		p.table(f)
		return
	case !d.sealed && !d.pen.On && p.overlay == nil && !m.Status.Over():
		d.Invite(&m, person{d})
	}
	d.Table.Draw(f, m)
	places := d.Table.Places(f, m)
	if p.overlay != nil {
		p.overlay(f, places)
	}
	// A move list names places, and not every board has their names on its rim.
	if *d.ways.Presenting || ((p.side != nil || p.oneView) && !d.traits.Lettered) {
		screen.DrawCoordinates(f, places)
	}
	screen.DrawMarks(f, places, p.hints, screen.PenColour)
	if p.pointing != nil {
		p.pointing(f, places)
	}
	d.pen.Draw(f, d.Shell, places, d.line.marks[d.line.Played()], func(marks []record.Mark) {
		d.line.marks[d.line.Played()] = marks
		d.drew()
	})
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
