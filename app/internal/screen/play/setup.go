package play

import (
	"cmp"
	"slices"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// SetupWays is where a setup screen leads.
type SetupWays struct {
	Home, OpenRules func()
	// Keep and Choose save and load a named setup.
	Keep   func(layout formation.Formation, kept func())
	Choose func(overheard bool, preview func(formation.Formation) widgets.Look, use func(formation.Formation))
}

// SetupScreen lets each person arrange a dealt army, behind a curtain if another is there.
type SetupScreen struct {
	*screen.Shell
	ways        SetupWays
	arrangement table.Arrangement
	players     []seating.Player
	privacy     record.Privacy
	done        func(game.Setup) // nil in the editor, which starts no game

	waiting []game.Seat // the first is setting up
	hidden  bool
	latch   latch
	picked  int // a slot, or -1
	history []table.Arrangement
	message string
	// unkept and earlierUnkept say that work would be lost on leaving: this player's, and that of those who are ready.
	unkept, earlierUnkept bool
}

// NewSetupScreen calls done with the setup once every person is ready. At
// least one of the players must be a person.
func NewSetupScreen(shell *screen.Shell, ways SetupWays, arrangement table.Arrangement, players []seating.Player, file *record.Record, done func(game.Setup)) *SetupScreen {
	s := NewSetupEditor(shell, ways, arrangement, players)
	s.waiting, s.privacy, s.done = seating.People(players), privacyOf(players, file), done
	s.Resized()
	return s
}

// NewSetupEditor lays out the first side's army, to be kept under a name.
func NewSetupEditor(shell *screen.Shell, ways SetupWays, arrangement table.Arrangement, players []seating.Player) *SetupScreen {
	return &SetupScreen{Shell: shell, ways: ways, arrangement: arrangement, players: players, waiting: []game.Seat{0}, latch: latch{Shell: shell}, picked: -1}
}

// Enter says what to do.
func (s *SetupScreen) Enter() { s.Announcer.Say(s.prompt()) }

// Resized closes the curtain.
func (s *SetupScreen) Resized() {
	s.latch.shut()
	s.hidden, s.picked, s.message = s.privacy != "", -1, ""
}

// Leave closes the curtain, since anyone may be the one who comes back.
func (s *SetupScreen) Leave() {
	s.Resized()
	s.Announcer.Hush()
}

// AskToLeave asks before an army that somebody has arranged is thrown away.
func (s *SetupScreen) AskToLeave(leave func()) {
	s.Dialogs.Discarding(s.unkept || s.earlierUnkept, "common.leave.army", leave)
}

func (s *SetupScreen) prompt() string {
	name := s.players[s.waiting[0]].Named()
	if s.hidden {
		return s.Say("table.curtain.setup", name)
	}
	if s.privacy == record.KeyCard {
		return s.Say("table.setup.key_card", name)
	}
	return s.Say(s.arrangement.Instructions(), name)
}

// Draw fills the window.
func (s *SetupScreen) Draw(f *widgets.Frame) {
	side := s.waiting[0]
	home := []widgets.Button{{Name: "home", Says: s.Say("bar.home"), Icon: "ui-home", Press: s.ways.Home}}
	f.Guide = s.Settings.Hand
	if s.hidden {
		s.latch.drawCurtain(f, s.players[side], s.prompt(), func() { f.Bar(home, nil) }, func() {
			s.hidden = false
			s.Announcer.Say(s.prompt())
		})
		return
	}
	slots := s.arrangement.Draw(f, side)
	caption := f.Bar(home, []widgets.Button{{Name: "rules", Says: s.Say("bar.rules"), Icon: "ui-rules", Press: s.ways.OpenRules}})
	if f.Upright() { // the sentence needs the width
		caption = widgets.Rect{X: 8, Y: widgets.BarHeight - 2, W: f.Bounds.W - 16, H: f.BelowBar().Y - widgets.BarHeight - 4}
	}
	f.Panel(caption)
	caption = caption.Inset(7).Moved(0, -2)
	f.Put(s.players[side].Portrait(), caption.CutLeft(caption.H))
	f.Text(cmp.Or(s.message, s.prompt()), 22, caption.Centre().Around(caption.W-12, caption.H))
	s.drawButtons(f, side)
	s.drawSlots(f, slots)
}

func (s *SetupScreen) drawButtons(f *widgets.Frame, side game.Seat) {
	buttons := []widgets.Button{
		{Name: "undo", Icon: "ui-undo", Text: s.Say("table.setup.undo"), Repeats: true},
		{Name: "shuffle", Icon: "ui-shuffle", Text: s.Say("table.setup.shuffle"), Repeats: true, Press: func() { s.change(sound.Roll, func() { s.arrangement.Shuffle(side) }) }},
		{Name: "mirror", Icon: "ui-mirror", Text: s.Say("table.setup.mirror"), Press: func() { s.change(sound.Flip, func() { s.arrangement.Mirror(side) }) }},
	}
	if named, ok := s.arrangement.(table.NamedArrangement); ok {
		buttons = slices.Concat(buttons, s.libraryButtons(named, side))
	}
	if s.done != nil {
		buttons = append(buttons, widgets.Button{Name: "ready", Icon: "ui-play", Text: s.Say("table.setup.ready"), Tone: widgets.Onward, Wanted: true, Press: s.finish})
	}
	if last := len(s.history) - 1; last >= 0 {
		buttons[0].Press = func() {
			s.arrangement, s.history, s.picked, s.message = s.history[last], s.history[:last], -1, ""
			s.unkept = last > 0
		}
	}
	area := f.Bounds.Inset(20)
	places := area.CutBottom(80).Row(len(buttons), 200, 8)
	if f.Upright() {
		area = f.Bounds.Inset(10)
		rows, half := area.CutBottom(184).Cells(1, 2, 8), (len(buttons)+1)/2
		places = append(rows[0].Row(half, 240, 8), rows[1].Row(len(buttons)-half, 240, 8)...)
	}
	for i, at := range places {
		buttons[i].Small = buttons[i].Tone == widgets.Plain // else each word would get a size of its own
		f.Button(buttons[i], at)
	}
}

func (s *SetupScreen) libraryButtons(arrangement table.NamedArrangement, side game.Seat) []widgets.Button {
	frozen, _ := arrangement.Clone().(table.NamedArrangement) // previews are drawn off the UI goroutine
	preview := func(named formation.Formation) widgets.Look {
		return widgets.NewMiniature(func(f *widgets.Frame) {
			for _, slot := range frozen.With(side, named).Draw(f, side) {
				if slot.Look != nil {
					f.Put(slot.Look, slot.Area)
				}
			}
		})
	}
	use := func(named formation.Formation) {
		s.change(sound.Deal, func() { s.arrangement = arrangement.With(side, named) })
		s.message = named.About
	}
	return []widgets.Button{
		{Name: "load", Icon: "ui-shelf", Text: s.Say("table.setup.load"), Press: func() { s.ways.Choose(s.privacy != "", preview, use) }},
		{Name: "save", Icon: "ui-edit", Text: s.Say("table.setup.save"), Press: func() {
			s.ways.Keep(arrangement.Formation(side), func() { s.unkept = false })
		}},
	}
}

func (s *SetupScreen) drawSlots(f *widgets.Frame, slots []table.Slot) {
	for i, slot := range slots {
		if piece, ok := slot.Look.(widgets.Piece); ok && s.privacy == record.KeyCard {
			piece.Tag = string(slot.Name)
			slot.Look = piece
		}
		pointer, dragged := f.Dragging(slot.Name)
		switch {
		case slot.Look == nil:
		case dragged:
			defer f.Put(slot.Look, pointer.Around(slot.Area.W, slot.Area.H))
		default:
			f.Put(slot.Look, slot.Area)
		}
		choose := func() { s.choose(slots, i) }
		f.Add(widgets.Spot{Name: slot.Name, Says: s.name(slot), Area: slot.Area, Drags: slot.Look != nil, Press: choose, Drop: func() {
			if s.picked >= 0 {
				choose()
			}
		}})
	}
	if s.picked >= 0 {
		f.Put(widgets.Ring{Colour: theme.White, Radius: 18}, slots[s.picked].Area.Inset(-6))
	}
}

// name says what stands in a slot only if nobody can overhear.
func (s *SetupScreen) name(slot table.Slot) string {
	switch {
	case s.privacy != "":
		return s.Say("bar.secret_slot")
	case slot.Look == nil:
		return s.Say("bar.empty_slot")
	}
	return s.Settings.Words.Name(slot.Noun)
}

func (s *SetupScreen) choose(slots []table.Slot, index int) {
	if s.picked >= 0 && s.picked != index && slots[s.picked].Group == slots[index].Group {
		one := s.picked
		s.change(sound.Step, func() { s.arrangement.Swap(s.waiting[0], one, index) })
		return
	}
	if slots[index].Look != nil {
		// What is picked is shown, and never spoken: the other player can hear.
		s.picked, s.message = index, s.Say("table.setup.picked", words.Thing("Piece", slots[index].Noun))
		s.Announcer.Play(sound.Click)
	}
}

func (s *SetupScreen) change(effect sound.Effect, edit func()) {
	s.history = append(s.history, s.arrangement.Clone())
	edit()
	s.unkept = true
	s.picked, s.message = -1, ""
	s.Announcer.Play(effect)
}

func (s *SetupScreen) finish() {
	setup := s.arrangement.Setup()
	if _, err := setup.Begin(0); err != nil {
		s.message = s.Settings.Words.Fault(err)
		s.Announcer.Play(sound.Refuse)
		return
	}
	if len(s.waiting) == 1 {
		s.done(setup)
		return
	}
	s.waiting, s.history = s.waiting[1:], nil
	s.unkept, s.earlierUnkept = false, s.earlierUnkept || s.unkept
	s.Resized()
	s.Enter()
}
