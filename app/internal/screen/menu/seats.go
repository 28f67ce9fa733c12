package menu

import (
	"cmp"
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/seating"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// A person's seat in a new game holds a member, a guest, or a free face. A free face joins the family
// once it is used for something, so that a child's first game needs no step before it.

// seatFamily gives last time's people their present names and choices. One who has left makes way for another.
func (n *newGame) seatFamily() {
	var gone []game.Seat
	for _, seat := range n.plan.people() {
		sitter := n.plan.seats[seat]
		switch member := n.household.In(sitter); {
		case member != nil:
			n.sit(seat, member)
		case sitter.Avatar == "":
		case n.Store.Offered() || !slices.Contains(n.household.FreeFaces(), sitter.Avatar):
			n.plan.seats[seat], gone = record.Seat{}, append(gone, seat)
		}
	}
	for _, seat := range gone {
		n.seatSomebody(seat)
	}
}

func (n *newGame) seated(face record.Avatar) bool {
	return slices.ContainsFunc(n.plan.people(), func(seat game.Seat) bool { return n.plan.seats[seat].Avatar == face })
}

// nextPerson is the first member who has no seat, or else a free face, or else a guest.
func (n *newGame) nextPerson() record.Seat {
	var waiting []record.Seat
	for _, member := range n.household.Members() {
		waiting = append(waiting, member.Seat(n.plan.game.Kind()))
	}
	for _, face := range n.household.FreeFaces() {
		waiting = append(waiting, record.Seat{Avatar: face})
	}
	return cmp.Or(slices.DeleteFunc(waiting, func(person record.Seat) bool { return n.seated(person.Avatar) })...)
}

func faceOf(person record.Seat) assets.Picture {
	if person.Avatar == "" {
		return seating.Guest
	}
	return seating.Animal(person.Avatar)
}

func (n *newGame) seatSomebody(seat game.Seat) {
	if n.plan.seats[seat] = n.nextPerson(); n.household.In(n.plan.seats[seat]) != nil {
		n.sit(seat, n.household.In(n.plan.seats[seat]))
	}
}

// sit seats a member with her help and, if she plays alone, her computers' level.
func (n *newGame) sit(seat game.Seat, member *family.Player) {
	known := member.In(n.plan.game.Kind())
	n.plan.seats[seat] = member.Seat(n.plan.game.Kind())
	if known.Level == "" || len(n.plan.people()) > 1 || len(n.plan.seats) > 2 {
		return
	}
	for i := range n.plan.seats {
		if game.Seat(i) != seat {
			n.plan.seats[i].Level = known.Level
		}
	}
}

// levelFor is the level that a computer takes a seat at: the one that another person there is used to.
func (n *newGame) levelFor(seat game.Seat) bot.Level {
	for other, member := range n.household.At(n.plan.record(0)) {
		if member != nil && game.Seat(other) != seat && member.In(n.plan.game.Kind()).Level != "" {
			return member.In(n.plan.game.Kind()).Level
		}
	}
	return n.plan.game.Box().FirstLevel
}

// member is the member in a person's seat, who joins now if she has not yet. It is nil for a guest.
func (n *newGame) member(seat game.Seat) *family.Player {
	sitter := n.plan.seats[seat]
	if member := n.household.In(sitter); member != nil || !slices.Contains(n.household.FreeFaces(), sitter.Avatar) {
		return member
	}
	member := n.household.Join(family.GuiseOf(sitter), n.NewSeed())
	n.plan.seats[seat].Name = member.Name
	return member
}

// chooseWhoSits asks for a face. Whoever has a seat already changes places.
func (n *newGame) chooseWhoSits(seat game.Seat) {
	n.people().ChoosePlayer(n.plan.seats[seat].Avatar, func(member *family.Player) {
		if member == nil {
			n.plan.seats[seat] = record.Seat{}
			return
		}
		for _, other := range n.plan.people() {
			if n.plan.seats[other].Avatar == member.Face {
				n.plan.seats[other] = n.plan.seats[seat]
			}
		}
		n.sit(seat, member)
	})
}

func (n *newGame) addSeat() {
	n.plan.addSeat()
	n.seatSomebody(game.Seat(len(n.plan.seats) - 1))
}

// follow takes edited rules, and fills any seats that they add.
func (n *newGame) follow(rules game.Setup) {
	had := len(n.plan.seats)
	n.plan.follow(rules)
	for seat := had; seat < len(n.plan.seats); seat++ {
		n.seatSomebody(game.Seat(seat))
	}
}

// travel opens the journey for the first person in a seat. A guest has nowhere to keep one, and is asked for a face.
func (n *newGame) travel() {
	for _, seat := range n.plan.people() {
		if member := n.member(seat); member != nil {
			n.showJourney(n.plan.game, member)
			return
		}
	}
	n.people().ChooseMember("", func(member *family.Player) { n.showJourney(n.plan.game, member) })
}
