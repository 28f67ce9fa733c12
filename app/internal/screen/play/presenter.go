package play

import (
	"fmt"

	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// presenter is a live game on a projector: the places' names, a pen, and the seat that a class holds.
type presenter struct {
	pen      screen.Pen
	marks    []record.Mark
	markedAt host.Stamp // marks last until the game moves on
	seat     game.Seat
	holder   *phones.Class // was given the seat. One that came by a lesson has none, and is shown nothing.
}

func (s *Screen) classSeated() bool {
	return s.party.Class() != nil && s.party.Class() == s.presenter.holder
}

// presenting holds for as long as a class votes, since its tally needs the room.
func (s *Screen) presenting() bool {
	return s.ways.Presenting != nil && (*s.ways.Presenting || s.party.Class() != nil)
}

// Present switches to the look for a projector.
func (s *Screen) Present() { *s.ways.Presenting = true }

// drawPresented has the teacher's tools and the class's votes beside the game, or upright under it.
func (s *Screen) drawPresented(f *widgets.Frame) {
	const toolsHeight, tallyHeight, sideWidth = 76, 190, 230
	f.Palette = theme.Projector
	f.Put(widgets.Flat{Colour: f.Palette.Well}, f.Bounds)
	area, voting := f.Bounds, s.party.Class() != nil
	tools := []widgets.Button{s.party.ClassButton(s.seatClass), s.presenter.pen.Button(s.Shell), s.PresentButton(s.ways.Presenting)}
	var places []widgets.Rect
	var tally widgets.Rect
	switch {
	case f.Upright():
		if places = area.CutBottom(toolsHeight).Inset(6).Cells(len(tools), 1, 6); voting {
			tally = area.CutBottom(tallyHeight).Inset(6)
		}
		area = area.Centre().Around(min(area.W, 0.79*area.H), area.H)
	case voting:
		tally = area.CutRight(sideWidth).Inset(6)
		places = tally.CutTop(toolsHeight-4).Cells(len(tools), 1, 4)
		tally.CutTop(6)
	default:
		side := area.CutRight(toolsHeight + 8).Inset(6)
		places = side.CutTop(toolsHeight*float32(len(tools))).Cells(1, len(tools), 6)
	}
	f.Spots = append(f.Spots, f.Nest(area, s.drawInFull)...)
	screen.DrawButtons(f, tools, places)
	if voting {
		s.party.DrawTally(f, tally)
	}
}

func (s *Screen) drawForClass(f *widgets.Frame, m table.Moment) {
	p, places := &s.presenter, s.Table.Places(f, m)
	if screen.DrawCoordinates(f, places); p.markedAt != s.Host.Stamp() {
		p.marks, p.markedAt = nil, s.Host.Stamp()
	}
	if class := s.party.Class(); class != nil {
		if tally, _ := class.Tally(); len(tally) > 0 {
			screen.DrawMarks(f, places, screen.MarksAlong(s.Table.Trace(p.seat, tally[0].Action)...), theme.Sun)
		}
	}
	p.pen.Draw(f, s.Shell, places, p.marks, func(marks []record.Mark) { p.marks = marks })
}

// seatClass asks which of the people's seats the class is to hold, if there is a choice. A class keeps its seat.
func (s *Screen) seatClass() {
	take := func(seat game.Seat) func() {
		return func() {
			s.party.InviteClass(func() { s.presenter.seat, s.presenter.holder = seat, s.party.Class() })
		}
	}
	switch people := s.people(); {
	case s.classSeated():
		take(s.presenter.seat)()
	case len(people) == 0 && s.party.Class() != nil: // so that it can be sent away
		s.party.InviteClass(func() {})
	case len(people) == 0:
		s.Dialogs.Tell(s.Say("class.no_seat"))
	case len(people) == 1:
		take(people[0])()
	default:
		var buttons []widgets.Button
		for _, seat := range people {
			player := s.players[seat]
			buttons = append(buttons, widgets.Button{Name: widgets.SpotName(fmt.Sprint("class seat ", seat+1)), Icon: player.OnPaper(), Text: player.Name, Tone: widgets.Inset, Press: take(seat)})
		}
		s.Dialogs.Offer("ui-family", "class.which_seat", buttons)
	}
}

// Poll shows the class its own seat's view, whatever the laptop shows, and on its turn asks for a move.
func (s *Screen) Poll() phones.Poll {
	if !s.classSeated() || s.Timeline.Playing() || s.Host.Status().Over() {
		return phones.Poll{}
	}
	seat, stamp := s.presenter.seat, s.Host.Stamp()
	poll := phones.Poll{Occasion: phones.Occasion{Host: s.Host, Stamp: stamp}, NewTable: s.game.NewTable, Moment: s.classMoment, OnTable: true}
	if s.Host.Status().Turn == seat {
		poll.Own = s.Host.Listener(seat).Now().View
		poll.Choices = phones.Moves(s.Settings.Words, s.Table, poll.Own.Legal(), func(action game.Action) {
			s.Table.Reset()
			s.caption.refuseFor(s.Host.Submit(seat, stamp, action))
		})
	}
	if len(poll.Choices) > 0 {
		poll.Question = s.Say("class.vote")
	}
	return poll
}

// classMoment calls the players by their sides, since names stay on the laptop.
func (s *Screen) classMoment() table.Moment {
	viewer := game.Nobody
	if s.secrecy.secretAt(s.Host.Played()) {
		viewer = s.presenter.seat
	}
	m := s.Moment(viewer)
	m.Players = seating.Nameless(s.game, s.Settings.Words, s.file)
	m.Privacy, m.Peeks, m.Pencilled, m.TimeLeft, m.Alone = "", nil, nil, nil, true
	m.Studying = true // so that a voter is offered no resigning and no pencil
	return m
}
