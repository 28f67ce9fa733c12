package play

import (
	"cmp"
	"slices"

	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// place is which of a table's devices a screen is on.
type place struct {
	party *phones.Party
	phone *phones.Phone // nil on the laptop
}

// seatsHere lists the people who play at this screen.
func (p place) seatsHere(players []seating.Player) []game.Seat {
	if p.phone != nil {
		return []game.Seat{p.phone.Seat}
	}
	return slices.DeleteFunc(seating.People(players), p.party.Holds)
}

// privacyHere is how this screen keeps its people's secrets from the room, or empty if it has none to keep.
func (p place) privacyHere(players []seating.Player, chosen record.Privacy) record.Privacy {
	switch here := p.seatsHere(players); {
	case p.phone != nil || len(here) == 0 || len(seating.People(players)) < 2:
		return ""
	case p.party.InUse() && (len(here) == 1 || chosen == record.Open): // face up would show the phones' secrets too
		return record.Curtain
	}
	return cmp.Or(chosen, record.Peek)
}

// movedOn follows anything that changes what a touch would do, other than a touch on this screen.
func (p place) movedOn() {
	if p.phone != nil {
		p.phone.MovedOn()
	}
}

func (p place) buzz() {
	if p.phone != nil {
		p.phone.Buzz()
	}
}

// phonesButton is in the laptop's bar while phones are in use, or would keep secrets better.
func (p place) phonesButton(says string, wanted bool) []widgets.Button {
	if p.phone != nil || (!wanted && !p.party.InUse()) {
		return nil
	}
	return []widgets.Button{{Name: "phones", Icon: "ui-phone", Says: says, Press: p.party.Invite}}
}
