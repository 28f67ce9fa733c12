package play

import (
	"dinotable/app/internal/formation"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/widgets"
)

func (s *SetupScreen) drawButtons(f *widgets.Frame) {
	buttons := s.buttons()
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

func (s *SetupScreen) buttons() []widgets.Button {
	edit := func(effect sound.Effect, edit func(game.Seat)) func() {
		return func() {
			s.Announcer.Play(effect)
			s.change(func() { edit(s.side) })
		}
	}
	buttons := []widgets.Button{
		{Name: "undo", Icon: "ui-undo", Text: s.Say("table.setup.undo"), Repeats: true, Press: screen.PressIf(len(s.history) > 0, s.undo)},
		{Name: "shuffle", Icon: "ui-shuffle", Text: s.Say("table.setup.shuffle"), Repeats: true, Press: edit(sound.Roll, s.arrangement.Shuffle)},
		{Name: "mirror", Icon: "ui-mirror", Text: s.Say("table.setup.mirror"), Press: edit(sound.Flip, s.arrangement.Mirror)},
	}
	if s.builder() != nil {
		buttons = append(buttons, widgets.Button{Name: "build", Icon: "ui-tray", Text: s.Say("tray.build"), Says: s.Say("tray.build_says"), Press: s.openTray})
	}
	if named, ok := s.arrangement.(table.NamedArrangement); ok {
		buttons = append(buttons, s.libraryButtons(named, s.side)...)
	}
	if s.done != nil {
		buttons = append(buttons, widgets.Button{
			Name: "ready", Icon: "ui-play", Text: s.Say("table.setup.ready"), Tone: widgets.Onward, Wanted: s.leftInTray() == 0,
			Press: s.whenWhole("tray.filled_ready", s.finish),
		})
	}
	return buttons
}

func (s *SetupScreen) libraryButtons(arrangement table.NamedArrangement, side game.Seat) []widgets.Button {
	frozen, _ := arrangement.Clone().(table.NamedArrangement) // previews are drawn off the UI goroutine
	preview := func(named formation.Formation) widgets.Look {
		return widgets.NewMiniature(func(f *widgets.Frame) {
			for _, slot := range frozen.With(side, named).Draw(f, side).Slots {
				if slot.Look != nil {
					f.Put(slot.Look, slot.Area)
				}
			}
		})
	}
	use := func(named formation.Formation) {
		s.Announcer.Play(sound.Deal)
		s.change(func() { s.arrangement = arrangement.With(side, named) })
		s.message = named.About
	}
	buttons := []widgets.Button{{Name: "load", Icon: "ui-shelf", Text: s.Say("table.setup.load"), Press: func() { s.ways.Choose(side, s.overheard(), preview, use) }}}
	if s.ways.Keep == nil {
		return buttons
	}
	keep := func() { s.ways.Keep(side, arrangement.Formation(side), func() { s.desks[side].unkept = false }) }
	return append(buttons, widgets.Button{Name: "save", Icon: "ui-edit", Text: s.Say("table.setup.save"), Press: s.whenWhole("tray.filled_save", keep)})
}
