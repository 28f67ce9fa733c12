package magajaja

import (
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/widgets"
)

// scene is the table as the screen shows it.
type scene struct {
	table.Moment
	view   magajaja.View
	raised map[int]bool     // the cards of the large hand that a plan would spend
	risen  []magajaja.Space // where eggs stand up to be chosen
	spent  map[int]bool     // the mover's cards that have left the hand, and leave gaps while the egg travels
}

func sceneOf(m table.Moment) scene { return scene{Moment: m, view: viewOf(m.View)} }

// holder is whose hand lies large: the only person's, or else that of whoever peeks or plays.
func (s scene) holder() game.Seat {
	if people := seating.People(s.Players); len(people) == 1 {
		return people[0]
	}
	if s.Viewer >= 0 {
		return s.Viewer
	}
	return max(0, s.Status.Turn, s.Status.Winner) // after a draw there is neither
}

func (s scene) isSpent(seat game.Seat, card int) bool { return seat == s.view.Turn && s.spent[card] }

// draw draws all but the eggs and the buttons.
func (s scene) draw(f *widgets.Frame) layout {
	l := layOut(f, s.view)
	f.Scenery("scene-sea", widgets.Sketched{Sketch: ground{s.view.Island}}, l.room)
	s.drawTokens(f, l)
	for _, land := range magajaja.Homelands() {
		drawDeck(f, l.task(land), land, s.view.Tasks.Of(land))
	}
	for seat := range game.Seat(len(s.view.Hands)) {
		s.drawSeat(f, l, seat)
	}
	s.drawHand(f, l)
	for seat := range game.Seat(len(s.view.Hands)) {
		s.DrawFace(f, seat, l.seat(seat).face)
	}
	return l
}

// worn is the colour that an egg shows at rest, if any: by a house rule, to
// the reviewer, or as help for the person on turn.
func (s scene) worn(egg magajaja.Egg) magajaja.Colour {
	helped := func(player seating.Player) bool { return player.Person() && player.Help == record.AllSeen }
	switch {
	case s.view.Rules.Eggs == magajaja.EggsByHomeland:
		return ""
	case s.Reviewing, s.Viewer != game.Referee && helped(s.Players[s.holder()]):
		return egg.Glows.Mountains
	}
	return egg.Worn
}

// drawEggs draws the eggs at rest, but for one (or -1).
func (s scene) drawEggs(f *widgets.Frame, l layout, except int) {
	for i, egg := range s.view.Eggs {
		if i == except {
			continue
		}
		at := l.heldEgg(f, egg.Space)
		if slices.Contains(s.risen, egg.Space) {
			at = at.Moved(0, -l.nest*0.1)
		}
		f.Put(eggLook(s.worn(egg)), at)
	}
}
