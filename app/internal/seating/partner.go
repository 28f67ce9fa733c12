package seating

import (
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Partner is the seat that wins with one, or Nobody where each plays alone.
func Partner(setup game.Setup, seat game.Seat) game.Seat {
	if teamed, is := setup.(interface{ Partner(game.Seat) game.Seat }); is {
		return teamed.Partner(seat)
	}
	return game.Nobody
}

// DrawAsPartner puts a handshake in the player's colour on the corner of her partner's face.
func (p Player) DrawAsPartner(f *widgets.Frame, face widgets.Rect) {
	size := min(56, face.W*0.5)
	at := face.At(0.95, 0.22).Around(size, size)
	f.Put(widgets.Box{Fill: p.Team.Colour, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
	f.Put(widgets.Picture{Name: "ui-handshake"}, at.Scaled(0.7))
}
