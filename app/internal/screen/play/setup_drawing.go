package play

import (
	"cmp"
	"slices"

	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Draw fills the window.
func (s *SetupScreen) Draw(f *widgets.Frame) {
	if s.desk == nil {
		s.drawMuster(f)
		return
	}
	f.Guide = s.Settings.Hand
	if s.hidden {
		s.latch.drawCurtain(f, s.players[s.side], s.prompt(), func() { f.Bar(s.barButtons()) }, s.openCurtain)
		return
	}
	layout := s.arrangement.Draw(f, s.side)
	if s.drawCaption(f, f.Bar(s.barButtons())); s.ready {
		s.drawReady(f, layout.Slots)
		return
	}
	s.drawButtons(f)
	s.drawTray(f, layout.Tray)
	s.drawSlots(f, layout.Slots)
	s.drawWarnings(f, layout)
	if pointer, dragged := f.Dragging(s.hand.from); dragged {
		size := layout.Slots[len(layout.Slots)-1].Area
		f.Put(s.hand.look, pointer.Around(size.W, size.H))
	}
}

func (s *SetupScreen) barButtons() (left, right []widgets.Button) {
	if s.phone == nil {
		left = append(left, widgets.Button{Name: "home", Says: s.Say("bar.home"), Icon: "ui-home", Press: s.ways.Home})
	}
	if !s.hidden {
		right = append(right, widgets.Button{Name: "rules", Says: s.Say("bar.rules"), Icon: "ui-rules", Press: s.ways.OpenRules})
	}
	return left, append(right, s.phonesButton(s.Say("phones.play"), s.hidden)...)
}

func (s *SetupScreen) openCurtain() {
	s.hidden = false
	s.Announcer.Say(s.prompt())
}

func (s *SetupScreen) drawCaption(f *widgets.Frame, at widgets.Rect) {
	if f.Upright() { // the sentence needs the width
		at = widgets.Rect{X: 8, Y: widgets.BarHeight - 2, W: f.Bounds.W - 16, H: f.BelowBar().Y - widgets.BarHeight - 4}
	}
	f.Panel(at)
	at = at.Inset(7).Moved(0, -2)
	f.Put(s.players[s.side].Portrait(), at.CutLeft(at.H))
	f.Text(cmp.Or(s.message, s.handCaption(), s.prompt()), 22, at.Centre().Around(at.W-12, at.H))
}

func (s *SetupScreen) drawSlots(f *widgets.Frame, slots []table.Slot) {
	for i, slot := range slots {
		if piece, ok := slot.Look.(widgets.Piece); ok && s.privacy() == record.KeyCard {
			piece.Tag = string(slot.Name)
			slot.Look = piece
		}
		_, dragged := f.Dragging(slot.Name)
		switch {
		case slot.Look != nil && !dragged:
			s.drawPiece(f, slot.Look, slot.Noun, slot.Area)
		case slot.Look == nil && s.hand.goesOn(slot):
			drawInvitation(f, slot)
		}
		f.Add(widgets.Spot{
			Name: slot.Name, Says: s.slotName(slot), Area: slot.Area, Drags: slot.Look != nil && !s.hand.goesOn(slot),
			Press: func() { s.pressSlot(slot, i) }, Drop: func() { s.dropOnSlot(slot, i) },
		})
	}
	if s.hand.source == fromSlot {
		f.Put(widgets.Ring{Colour: theme.White, Radius: 18}, slots[s.hand.slot].Area.Inset(-6))
	}
	s.suggest(f, slots)
}

// suggest leads a child through one move: to a suggested piece, and then to a free slot for it.
func (s *SetupScreen) suggest(f *widgets.Frame, slots []table.Slot) {
	next := slices.IndexFunc(slots, func(slot table.Slot) bool { return slot.Suggested })
	if next < 0 || len(s.history) > 0 {
		return
	}
	if s.hand.source != emptyHanded {
		next = slices.IndexFunc(slots, func(slot table.Slot) bool { return s.hand.goesOn(slot) && !slot.Suggested })
	}
	if next >= 0 {
		f.Want(slots[next].Name)
	}
}

// drawInvitation marks a free slot as a place for what is in the hand.
func drawInvitation(f *widgets.Frame, slot table.Slot) {
	if slot.Vacancy != "" { // a dot would be lost in the scenery
		f.Put(widgets.Box{Edge: theme.Sun, Radius: 18, Line: 4}, slot.Area.Fit(1, 1))
		return
	}
	f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, slot.Area.Fit(1, 1).Scaled(0.24))
}

func (s *SetupScreen) sitsOut(kind words.Noun) bool {
	return slices.Contains(s.SittingOut[s.side], kind)
}

func (s *SetupScreen) drawPiece(f *widgets.Frame, look widgets.Look, kind words.Noun, at widgets.Rect) {
	if !s.sitsOut(kind) {
		f.Put(look, at)
		return
	}
	f.Warp(look, at.Size(), at, 0.45)
	square := at.Fit(1, 1)
	sign := square.At(0.78, 0.22).Around(square.W*0.42, square.W*0.42)
	f.Put(widgets.Box{Fill: theme.Outline, Edge: theme.Cream, Radius: widgets.Round, Line: 2}, sign)
	f.Put(widgets.Picture{Name: "ui-pause"}, sign.Scaled(0.62))
}

func (s *SetupScreen) slotName(slot table.Slot) string {
	if slot.Look == nil && !s.overheard() {
		return s.Say(cmp.Or(slot.Vacancy, "bar.empty_slot"))
	}
	return s.name(slot.Noun)
}

// name says what stands somewhere only if nobody can overhear.
func (s *SetupScreen) name(kind words.Noun) string {
	switch {
	case s.overheard():
		return s.Say("bar.secret_slot")
	case s.sitsOut(kind):
		return s.Say("tray.sits_out", words.Thing("Piece", kind))
	}
	return s.Settings.Words.Name(kind)
}
