package table

import (
	"dinotable/app/internal/formation"
	"dinotable/app/internal/words"
	"dinotable/assets"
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
	// Vacancy is what an empty slot is called if it is no bare square, but something that the scenery shows.
	Vacancy words.Key
	// Suggested has the guiding hand show how its piece is moved, until the player has changed something.
	Suggested bool
}

// SetupLayout is where things lie in one frame of a setup screen. No two of them overlap.
type SetupLayout struct {
	Slots    []Slot
	Tray     widgets.Rect // while one is open
	Warnings widgets.Rect
}

// Warning is something amiss with a side's army. It is as secret as the army.
type Warning struct {
	Text    words.Key
	Picture assets.Picture
	Slots   []widgets.SpotName
	Illegal bool // no game can begin like this
}

// Arrangement is both sides' armies while they are being set up.
type Arrangement interface {
	// Draw draws the scenery for one side, and nothing of the other's army.
	Draw(f *widgets.Frame, side game.Seat) SetupLayout
	Swap(side game.Seat, one, other int)
	Shuffle(side game.Seat)
	Mirror(side game.Seat)
	Clone() Arrangement
	// Adopt takes a side's army from another arrangement of the same game.
	Adopt(side game.Seat, from Arrangement)
	Setup() game.Setup
	// Instructions is a message that tells {{.Name}} what to do.
	Instructions() words.Key
	// Warnings judges a side's army as it will play, without the kinds that sit the game out. The gravest comes first.
	Warnings(side game.Seat, sittingOut []words.Noun) []Warning
}

// Stock is one kind of piece in a tray.
type Stock struct {
	Look widgets.Look
	Noun words.Noun
	Left int
}

// TrayGroup is the group of the slots that a tray fills.
const TrayGroup = 0

// TrayArrangement is an Arrangement whose armies can be built piece by piece.
// Whatever is not on a slot is in the tray. Dealing or loading an army closes it.
type TrayArrangement interface {
	Arrangement
	// OpenTray takes all of a side's pieces off the board.
	OpenTray(side game.Seat)
	// Tray lists every kind in the army, or nothing while the tray is closed.
	Tray(side game.Seat) []Stock
	// Place puts a piece of a kind that is left on a slot, in place of whatever stood there.
	Place(side game.Seat, kind words.Noun, slot int)
	Lift(side game.Seat, slot int)
	// Fill places all that is left, and moves nothing.
	Fill(side game.Seat)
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
