package play

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// source is where the piece in a hand comes from.
type source uint8

const (
	emptyHanded source = iota
	fromSlot
	fromTray
	// refilled is the next of a kind from the tray. It was not asked for, so it pushes no piece off its square.
	refilled
)

// hand is what a player has picked up on the setup screen. It is shown, and never spoken.
type hand struct {
	source source
	from   widgets.SpotName
	look   widgets.Look
	kind   words.Noun
	group  int
	slot   int // if it is fromSlot
}

// goesOn reports whether a press on a slot would put the piece there.
func (h hand) goesOn(slot table.Slot) bool {
	if h.source == emptyHanded || h.group != slot.Group || h.from == slot.Name {
		return false
	}
	return h.source != refilled || slot.Look == nil
}

// goesInTray reports whether a press on the tray would put the piece back.
func (h hand) goesInTray() bool { return h.source == fromSlot && h.group == table.TrayGroup }

func (s *SetupScreen) handCaption() string {
	piece := words.Thing("Piece", s.hand.kind)
	switch {
	case s.hand.source == emptyHanded:
		return ""
	case s.hand.goesInTray() && s.tray() != nil:
		return s.Say("tray.picked", piece)
	}
	return s.Say("table.setup.picked", piece)
}

// pressSlot makes exactly one sound, as every press and drop here does, so that the room learns nothing by counting.
func (s *SetupScreen) pressSlot(slot table.Slot, index int) {
	switch {
	case s.hand.goesOn(slot):
		s.putDown(index)
	case slot.Look != nil:
		s.pickUp(hand{source: fromSlot, from: slot.Name, look: slot.Look, kind: slot.Noun, group: slot.Group, slot: index})
	default:
		s.sound(sound.Silence)
	}
}

func (s *SetupScreen) dropOnSlot(slot table.Slot, index int) {
	if s.hand.goesOn(slot) {
		s.putDown(index)
	} else {
		s.sound(sound.Silence)
	}
}

func (s *SetupScreen) pickUp(held hand) {
	s.hand, s.message = held, ""
	s.sound(sound.Click)
}

func (s *SetupScreen) putDown(slot int) {
	held := s.hand
	s.sound(sound.Step)
	if held.source == fromSlot {
		s.change(func() { s.arrangement.Swap(s.side, held.slot, slot) })
		return
	}
	s.change(func() { s.builder().Place(s.side, held.kind, slot) })
	for _, stock := range s.tray() {
		if stock.Noun == held.kind && stock.Left > 0 {
			s.hand, s.hand.source = held, refilled
		}
	}
}

func (s *SetupScreen) pressStock(stock table.Stock) {
	if s.hand.goesInTray() || stock.Left == 0 {
		s.putBack()
		return
	}
	s.pickUp(hand{source: fromTray, from: stockSpot(stock), look: stock.Look, kind: stock.Noun, group: table.TrayGroup})
}

// putBack returns a piece from the board to the tray, if one is in the hand.
func (s *SetupScreen) putBack() {
	if !s.hand.goesInTray() {
		s.sound(sound.Silence)
		return
	}
	s.sound(sound.Step)
	s.change(func() { s.builder().Lift(s.side, s.hand.slot) })
}
