package play

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Family is what a game needs to know of the people who play it.
type Family interface {
	// Numbering is the rank numbers for a viewer's screen.
	Numbering(viewer game.Seat) settings.Numbering
	// NextTip picks the first tip of a moment that is new to one of some seats, and counts it as shown to them.
	NextTip(m coach.Moment, watching []game.Seat) (_ coach.Tip, found bool)
	// NoTips is the wish of some seats to be shown no more.
	NoTips(watching []game.Seat)
	// Presents is what waits to be opened at the end. It is zero for nothing.
	Presents() Presents
}

// Presents is the eggs and badges that the players have not opened yet or, once they have, the way to the nest.
type Presents struct {
	Opened bool
	Look   widgets.Look // of the first
	Faces  []assets.Picture
	Says   string
	Open   func()
}

// draw has them bounce for as long as the party lasts. Until they are opened, they are the next thing to press.
func (p Presents) draw(f *widgets.Frame, at widgets.Rect, t float32) {
	name := widgets.SpotName("presents")
	if p.Opened {
		name = "nest"
	}
	if f.Add(widgets.Spot{Name: name, Says: p.Says, Area: at, Press: p.Open}); !p.Opened {
		f.Want(name)
	}
	at = f.Lifted(name, at)
	f.Panel(at)
	middle := at.Fit(1, 1).Moved(0, -10)
	if !p.Opened {
		f.Put(table.Sun, middle.Scaled(0.94))
	}
	f.Put(p.Look, middle.Scaled(0.74).Moved(0, -14*table.Bounces(t, 9)))
	for i, place := range at.CutBottom(56).Moved(0, -6).Row(len(p.Faces), 56, 2) {
		f.Put(widgets.Avatar{Face: p.Faces[i].In(assets.Cheer), Ring: theme.White}, place.Fit(1, 1))
	}
}
