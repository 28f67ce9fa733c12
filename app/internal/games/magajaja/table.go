package magajaja

import (
	"slices"
	"strconv"

	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// board is the table of the glowing eggs. A route is planned before it is
// played: by its destination, or card by card.
type board struct {
	picked bool
	route  magajaja.Route
	card   magajaja.Card // the next to play, when going card by card
}

// Reset drops the planned route.
func (m *board) Reset() { *m = board{} }

// Secret is true when hands are hidden.
func (*board) Secret(public game.View) bool {
	return viewOf(public).Rules.Hands == magajaja.HandsHidden
}

func (*board) WhyOver(status game.Status) words.Key {
	return map[game.Reason]words.Key{
		magajaja.ReasonLegendaryEggs: "magajaja.end.legendary_eggs",
		magajaja.ReasonNoRoutes:      "magajaja.end.no_routes",
		magajaja.ReasonQuietLimit:    "magajaja.end.quiet_limit",
	}[status.Reason]
}

// Presses lists the spots of a draw, a landing, or a route up to its preview.
func (*board) Presses(action game.Action) []widgets.SpotName {
	parts := action.Words()
	last := "space " + parts[len(parts)-1]
	switch parts[0] {
	case "draw":
		return table.SpotsNamed(string(action))
	case "place":
		return table.SpotsNamed(last)
	}
	return table.SpotsNamed("space "+parts[0], last)
}

// faceDown reports whether the screen may not show the hand of the player on turn.
func (s scene) faceDown() bool { return s.view.Rules.Hands == magajaja.HandsHidden && s.Own == nil }

func (m *board) Prompt(moment table.Moment) string {
	switch s := sceneOf(moment); {
	case s.view.Phase == magajaja.Placing:
		land, _ := s.view.TokenAt(s.view.Eggs[s.view.Carried].Space)
		return s.SayToMover("magajaja.prompt.fly", words.Thing("Land", landNoun(land)))
	case s.view.Phase == magajaja.Drawing:
		return s.SayToMover("magajaja.prompt.draw")
	case m.card != magajaja.FaceDown:
		return s.SayToMover("magajaja.prompt.path")
	case len(m.route.Steps) > 0 && !s.faceDown():
		return s.SayToMover("magajaja.prompt.confirm")
	case m.picked:
		return s.SayToMover("magajaja.prompt.whither")
	case s.view.Rules.Hands != magajaja.HandsHidden && slices.Contains(s.view.Draws(), 0): // of a hidden hand, this would tell too much
		return s.SayToMover("magajaja.prompt.pass")
	case len(s.view.Hands[s.view.Turn]) == magajaja.HandLimit:
		return s.SayToMover("magajaja.prompt.choose")
	}
	return moment.SayToMover("magajaja.prompt.choose_or_draw")
}

func (m *board) Draw(f *widgets.Frame, moment table.Moment) {
	s := sceneOf(moment)
	planning := s.Input != nil && m.picked && !s.faceDown()
	if planning {
		played := m.playedCards(s.view.Hands[s.view.Turn])
		s.raised = func(card int) bool { return played[card] }
	}
	l := s.draw(f)
	if planning {
		drawRoute(f, s, l, m.route)
	}
	carried := s.drawCarried(f, l)
	switch {
	case s.Input == nil:
	case s.view.Phase == magajaja.Placing:
		addLandingSpots(f, s, l)
	case s.view.Phase == magajaja.Moving:
		m.addRouteSpots(f, s, l)
	}
	s.drawEggs(f, l, carried)
	m.drawButtons(f, s, l)
}

// drawCarried draws the egg that waits to fly, still lit, and returns its index or -1.
func (s scene) drawCarried(f *widgets.Frame, l layout) int {
	if s.view.Over() || s.view.Phase != magajaja.Placing {
		return -1
	}
	egg := s.view.Eggs[s.view.Carried]
	land, _ := s.view.TokenAt(egg.Space)
	at := l.egg(egg.Space)
	if pointer, dragged := f.Dragging(spotOf(egg.Space)); dragged {
		at = pointer.Around(at.W, at.H)
	}
	f.Egg(glowingEgg(egg.Glows.Of(land)), at.Size(), at, 1)
	return s.view.Carried
}

// playedCards marks the cards of a hand that the plan uses.
func (m *board) playedCards(hand magajaja.Hand) map[int]bool {
	played := map[int]bool{}
	for _, step := range append(slices.Clone(m.route.Steps), magajaja.Step{Card: m.card}) {
		for i, card := range hand {
			if card == step.Card && !played[i] {
				played[i] = true
				break
			}
		}
	}
	return played
}

func light(f *widgets.Frame, s scene, l layout, space magajaja.Space, colour theme.Colour) {
	at := l.space(space)
	if _, token := s.view.TokenAt(space); token {
		at = at.Scaled(1.42)
	}
	f.Put(widgets.Ring{Colour: colour, Radius: widgets.Round}, at.Inset(-7))
}

func spaceSpot(l layout, space magajaja.Space, press func()) widgets.Spot {
	return widgets.Spot{Name: spotOf(space), Area: l.space(space).Scaled(1.55), Press: press, Drop: press}
}

func addLandingSpots(f *widgets.Frame, s scene, l layout) {
	landings := s.view.Landings()
	for space := range magajaja.Space(len(l.chart.Spaces)) {
		spot := spaceSpot(l, space, func() { s.Input.Act(magajaja.Place(space)) })
		if slices.Contains(landings, space) {
			light(f, s, l, space, theme.Sun)
			f.Put(widgets.Picture{Name: "ui-arrow", Turn: 90}, l.space(space).Scaled(0.7).Moved(0, -l.space(space).H*0.68))
		}
		if spot.Wanted = space == landings[0]; space == s.view.Eggs[s.view.Carried].Space {
			spot.Press, spot.Drags = nil, true
		}
		f.Add(spot)
	}
}

func (*board) Places(f *widgets.Frame, m table.Moment) []table.Place {
	l := layOut(f, viewOf(m.View))
	places := make([]table.Place, len(l.chart.Spaces))
	for i := range places {
		at := l.space(magajaja.Space(i))
		places[i] = table.Place{Name: spotOf(magajaja.Space(i)), Area: at, Labels: []table.Coordinate{{Text: strconv.Itoa(i), At: at.At(1.05, 1)}}}
	}
	return places
}

// Standing is each player's Legendary Eggs.
func (*board) Standing(public game.View) []int { return viewOf(public).Scores }

func (*board) Trace(_ game.Seat, action game.Action) (spaces []widgets.SpotName) {
	for _, word := range action.Words() {
		if number, err := strconv.Atoi(word); err == nil && action.Words()[0] != "draw" {
			spaces = append(spaces, spotOf(magajaja.Space(number)))
		}
	}
	return spaces
}

func (*board) Describe(w words.Language, action game.Action) string {
	parts := action.Words()
	switch last := parts[len(parts)-1]; parts[0] {
	case "draw":
		cards, _ := strconv.Atoi(last) // the referee has read it
		return w.Say("study.action.draw_cards", words.Count(cards))
	case "place":
		return table.Describe(w, action)
	default:
		return table.Describe(w, game.Action(parts[0]+"-"+last))
	}
}
