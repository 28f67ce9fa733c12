package table

import (
	"errors"

	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Slot is a place on a setup screen whose content can swap with another of its group.
type Slot struct {
	Name  widgets.SpotName
	Area  widgets.Rect
	Look  widgets.Look // nil if it is empty
	Group int
	Says  string // what stands there
}

// Layout is both sides' armies while they are being set up.
type Layout interface {
	// Draw draws the scenery for one side, and nothing of the other's army. It returns the slots.
	Draw(f *widgets.Frame, side game.Seat) []Slot
	Swap(side game.Seat, one, other int)
	Shuffle(side game.Seat)
	Mirror(side game.Seat)
	// Snapshot returns the way back to the layout as it is now.
	Snapshot() (restore func())
	Setup() game.Setup
	Instructions() string
}

// SetupScreen lets each person arrange a dealt army, behind a curtain if another is there.
type SetupScreen struct {
	host    Host
	layout  Layout
	players []look.Player
	done    func(game.Setup)

	waiting []game.Seat // the first is setting up
	hidden  bool
	picked  int // a slot, or -1
	history []func()
	message string
}

// NewSetupScreen calls done with the setup once every person is ready. At
// least one of the players must be a person.
func NewSetupScreen(host Host, layout Layout, players []look.Player, done func(game.Setup)) *SetupScreen {
	return &SetupScreen{host: host, layout: layout, players: players, done: done, waiting: People(players)}
}

// Enter begins with the curtain closed.
func (s *SetupScreen) Enter() {
	s.hidden, s.picked, s.message = len(People(s.players)) > 1, -1, ""
	s.host.Announcer.Say(s.prompt())
}

// Leave stops the voice.
func (s *SetupScreen) Leave() { s.host.Announcer.Hush() }

func (s *SetupScreen) prompt() string {
	name := s.players[s.waiting[0]].Name
	if s.hidden {
		return name + " sets up.\nEveryone else, look away!"
	}
	return name + ", " + s.layout.Instructions()
}

// Draw fills the window.
func (s *SetupScreen) Draw(f *widgets.Frame) {
	side := s.waiting[0]
	home := []widgets.Button{{Name: "home", Icon: "ui-home", Press: s.host.Home}}
	f.Guide = s.host.Settings.Hand
	if s.hidden {
		DrawCurtain(f, s.players[side], s.prompt(), func() {
			s.hidden = false
			s.host.Announcer.Say(s.prompt())
		})
		f.Bar(home, nil)
		return
	}
	slots := s.layout.Draw(f, side)
	caption := f.Bar(home, []widgets.Button{{Name: "rules", Icon: "ui-rules", Press: func() { s.host.OpenRules("") }}})
	f.Panel(caption)
	caption = caption.Inset(7).Moved(0, -2)
	f.Put(s.players[side].Portrait(), caption.CutLeft(caption.H))
	if s.message == "" {
		f.Text(s.prompt(), 22, caption)
	} else {
		f.Text(s.message, 22, caption)
	}
	s.drawButtons(f, side)
	s.drawSlots(f, slots)
}

func (s *SetupScreen) drawButtons(f *widgets.Frame, side game.Seat) {
	buttons := []widgets.Button{
		{Name: "undo", Icon: "ui-undo", Text: "Undo", Repeats: true},
		{Name: "shuffle", Icon: "ui-shuffle", Text: "Shuffle", Repeats: true, Press: func() { s.change(sound.Roll, func() { s.layout.Shuffle(side) }) }},
		{Name: "mirror", Icon: "ui-again", Text: "Mirror", Press: func() { s.change(sound.Flip, func() { s.layout.Mirror(side) }) }},
		{Name: "ready", Icon: "ui-play", Text: "Ready", Tone: widgets.Onward, Wanted: true, Press: s.finish},
	}
	if last := len(s.history) - 1; last >= 0 {
		buttons[0].Press = func() {
			s.history[last]()
			s.history, s.picked, s.message = s.history[:last], -1, ""
		}
	}
	area := f.Bounds.Inset(24)
	for i, at := range area.CutBottom(80).Row(len(buttons), 220, 14) {
		f.Button(buttons[i], at)
	}
}

func (s *SetupScreen) drawSlots(f *widgets.Frame, slots []Slot) {
	for i, slot := range slots {
		pointer, dragged := f.Dragging(slot.Name)
		switch {
		case slot.Look == nil:
		case dragged:
			defer f.Put(slot.Look, pointer.Around(slot.Area.W, slot.Area.H))
		default:
			f.Put(slot.Look, slot.Area)
		}
		choose := func() { s.choose(slots, i) }
		f.Add(widgets.Spot{Name: slot.Name, Area: slot.Area, Drags: slot.Look != nil, Press: choose, Drop: func() {
			if s.picked >= 0 {
				choose()
			}
		}})
	}
	if s.picked >= 0 {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 18}, slots[s.picked].Area.Inset(-4))
	}
}

func (s *SetupScreen) choose(slots []Slot, index int) {
	if s.picked >= 0 && s.picked != index && slots[s.picked].Group == slots[index].Group {
		one := s.picked
		s.change(sound.Step, func() { s.layout.Swap(s.waiting[0], one, index) })
		return
	}
	if slots[index].Look != nil {
		// What is picked is shown, and never spoken: the other player can hear.
		s.picked, s.message = index, slots[index].Says+": now choose where it goes."
		s.host.Announcer.Play(sound.Click)
	}
}

func (s *SetupScreen) change(effect sound.Effect, edit func()) {
	s.history = append(s.history, s.layout.Snapshot())
	edit()
	s.picked, s.message = -1, ""
	s.host.Announcer.Play(effect)
}

func (s *SetupScreen) finish() {
	setup := s.layout.Setup()
	if _, err := setup.Begin(0); err != nil {
		if fault, ok := errors.AsType[*game.SetupError](err); ok {
			s.message = look.Capital(fault.Reason) + "."
		}
		s.host.Announcer.Play(sound.Refuse)
		return
	}
	if len(s.waiting) == 1 {
		s.done(setup)
		return
	}
	s.waiting, s.history = s.waiting[1:], nil
	s.Enter()
}
