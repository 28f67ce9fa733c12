package table

import (
	"dinotable/app/internal/formation"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Slot is a place on a setup screen whose content can swap with another of its group.
type Slot struct {
	Name  widgets.SpotName
	Area  widgets.Rect
	Look  widgets.Look // nil if it is empty
	Group int
	Noun  words.Noun // what stands there
}

// Arrangement is both sides' armies while they are being set up.
type Arrangement interface {
	// Draw draws the scenery for one side, and nothing of the other's army. It returns the slots.
	Draw(f *widgets.Frame, side game.Seat) []Slot
	Swap(side game.Seat, one, other int)
	Shuffle(side game.Seat)
	Mirror(side game.Seat)
	Clone() Arrangement
	Setup() game.Setup
	// Instructions is a message that tells {{.Name}} what to do.
	Instructions() words.Key
}

// NamedArrangement is an Arrangement whose armies can be kept under a name.
type NamedArrangement interface {
	Arrangement
	Formation(side game.Seat) formation.Formation
	// With returns a copy in which a side stands in a formation that fits its army.
	With(side game.Seat, named formation.Formation) Arrangement
}

// SetupRoom is what a setup screen's bar and buttons leave of the frame.
func SetupRoom(f *widgets.Frame) widgets.Rect {
	room := f.BelowBar()
	if room.CutBottom(104); f.Upright() {
		room.CutBottom(96)
	}
	return room
}
