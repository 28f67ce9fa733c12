package island

import (
	"slices"
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// Magajaja is the table of the glowing eggs. A route is planned before it is
// played: by its destination, or card by card.
type Magajaja struct {
	picked bool
	route  magajaja.Route
	card   magajaja.Card // the next to play, when going card by card
}

// Reset drops the planned route.
func (m *Magajaja) Reset() { *m = Magajaja{} }

// Secret is true when hands are hidden.
func (*Magajaja) Secret(public game.View) bool {
	return viewOf(public).Rules.Hands == magajaja.HandsHidden
}

// Ending says why the game is over.
func (*Magajaja) Ending(game.Status) string { return "What a collection of Legendary Eggs!" }

// faceDown reports whether the screen may not show the hand of the player on turn.
func (s scene) faceDown() bool { return s.view.Rules.Hands == magajaja.HandsHidden && s.Own == nil }

// Prompt says what to do.
func (m *Magajaja) Prompt(moment table.Moment) string {
	switch s := sceneOf(moment); {
	case s.view.Phase == magajaja.Placing:
		land, _ := s.view.TokenAt(s.view.Eggs[s.view.Carried].Space)
		return "fly the egg to a small " + string(land) + " picture."
	case s.view.Phase == magajaja.Drawing:
		return "take new cards."
	case m.card != magajaja.FaceDown:
		return "which path does that card take?"
	case len(m.route.Steps) > 0 && !s.faceDown():
		return "go this way? Press the green button."
	case m.picked:
		return "where should the egg go?"
	case len(s.view.Hands[s.view.Turn]) == magajaja.HandLimit:
		return "choose an egg to move."
	}
	return "choose an egg to move, or take cards."
}

// Draw lays out the table.
func (m *Magajaja) Draw(f *widgets.Frame, moment table.Moment) {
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
	f.Egg(look.Egg(egg.Glows.Of(land)), at.Size(), at, 1)
	return s.view.Carried
}

// playedCards marks the cards of a hand that the plan uses.
func (m *Magajaja) playedCards(hand magajaja.Hand) map[int]bool {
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
		}
		if spot.Wanted = space == landings[0]; space == s.view.Eggs[s.view.Carried].Space {
			spot.Press, spot.Drags = nil, true
		}
		f.Add(spot)
	}
}

// offers lists the routes that a click on their last space would plan.
func (m *Magajaja) offers(s scene) []magajaja.Route {
	if !m.picked || s.faceDown() {
		return nil
	}
	if m.card == magajaja.FaceDown {
		return s.view.Routes(m.route.From)
	}
	var routes []magajaja.Route
	for _, path := range s.view.Island.Paths(m.route.End()) {
		if m.card.Travels(path.Terrain) {
			routes = append(routes, m.extended(path.To))
		}
	}
	return routes
}

func (m *Magajaja) extended(to magajaja.Space) magajaja.Route {
	return magajaja.Route{From: m.route.From, Steps: append(slices.Clone(m.route.Steps), magajaja.Step{Card: m.card, To: to})}
}

func (m *Magajaja) addRouteSpots(f *widgets.Frame, s scene, l layout) {
	offers := m.offers(s)
	wanted, suggests := m.suggestion(s, offers)
	for _, route := range offers {
		if len(m.route.Steps) == 0 || m.card != magajaja.FaceDown { // a planned route stands alone
			light(f, s, l, route.End(), theme.Sun)
		}
	}
	for space := range magajaja.Space(len(l.chart.Spaces)) {
		_, egg := s.view.EggAt(space)
		switch {
		case m.picked && space == m.route.From:
			light(f, s, l, space, theme.White)
		case egg && !m.picked:
			light(f, s, l, space, theme.Sun)
		}
		spot := spaceSpot(l, space, func() { m.pressSpace(s, offers, space) })
		spot.Drags, spot.Wanted = egg, suggests && space == wanted
		f.Add(spot)
	}
	if s.faceDown() {
		return
	}
	for i, card := range s.view.Hands[s.view.Turn] {
		f.Add(widgets.Spot{Name: widgets.SpotName("card " + strconv.Itoa(i+1)), Area: l.hand.Slot(i), Press: func() { m.pressCard(s, card) }})
	}
}

// suggestion is where the hand points: at an egg that can reach a token, and then at that token.
func (m *Magajaja) suggestion(s scene, offers []magajaja.Route) (magajaja.Space, bool) {
	if s.faceDown() || (len(m.route.Steps) > 0 && m.card == magajaja.FaceDown) {
		return s.view.Eggs[0].Space, !m.picked
	}
	if !m.picked {
		for _, egg := range s.view.Eggs {
			offers = append(offers, s.view.Routes(egg.Space)...)
		}
	}
	lighting := slices.DeleteFunc(slices.Clone(offers), func(route magajaja.Route) bool {
		_, token := s.view.TokenAt(route.End())
		return !token || route.End() == route.From
	})
	if len(lighting) > 0 {
		offers = lighting
	} else if len(offers) == 0 || (!m.picked && len(s.view.Draws()) > 0) {
		return 0, false
	}
	route := offers[s.view.Turns%len(offers)]
	if m.picked {
		return route.End(), true
	}
	return route.From, true
}

func (m *Magajaja) pressSpace(s scene, offers []magajaja.Route, space magajaja.Space) {
	_, egg := s.view.EggAt(space)
	offer := slices.IndexFunc(offers, func(route magajaja.Route) bool { return route.End() == space })
	switch {
	case m.card != magajaja.FaceDown && offer < 0:
		s.Input.Act(m.extended(space).Action()) // the referee says why not
	case m.card == magajaja.FaceDown && len(m.route.Steps) > 0 && space == m.route.End():
		s.Input.Act(m.route.Action())
	case offer >= 0:
		m.route, m.card = offers[offer], magajaja.FaceDown
		s.Input.Play(sound.Deal)
	case egg && (!s.faceDown() || !m.picked || space != m.route.From):
		*m = Magajaja{picked: true, route: magajaja.Route{From: space}}
		s.Input.Play(sound.Click)
	case !m.picked:
		s.Input.Refuse(magajaja.RuleNoEgg, "Choose an egg first.")
	case s.faceDown():
		m.playUnseen(s, space)
	default:
		s.Input.Refuse(magajaja.RuleNotInHand, "Your cards cannot take the egg there. Choose a lit space.")
	}
}

// playUnseen plays the cheapest route without a preview, which would show the hand.
func (m *Magajaja) playUnseen(s scene, to magajaja.Space) {
	s.Input.Decide(func(own game.View) (game.Action, bool) {
		routes := viewOf(own).Routes(m.route.From)
		index := slices.IndexFunc(routes, func(route magajaja.Route) bool { return route.End() == to })
		if index < 0 {
			return "", false
		}
		return routes[index].Action(), true
	})
}

func (m *Magajaja) pressCard(s scene, card magajaja.Card) {
	hand := s.view.Hands[s.view.Turn]
	m.card = magajaja.FaceDown
	before := len(m.playedCards(hand))
	_, onToken := s.view.TokenAt(m.route.End())
	occupant, occupied := s.view.EggAt(m.route.End())
	switch m.card = card; {
	case !m.picked:
		s.Input.Refuse(magajaja.RuleNoEgg, "Choose an egg first.")
	case len(m.playedCards(hand)) == before:
		s.Input.Refuse(magajaja.RuleNotInHand, "That card is already in the route.")
	case len(m.route.Steps) > 0 && onToken && (!occupied || s.view.Eggs[occupant].Space == m.route.From):
		s.Input.Refuse(magajaja.RuleTokenStops, "An egg stops when it reaches a free homeland token.")
	default:
		s.Input.Play(sound.Click)
		return
	}
	m.card = magajaja.FaceDown
}

// drawRoute lights the planned way, and lays each card on its path.
func drawRoute(f *widgets.Frame, s scene, l layout, route magajaja.Route) {
	at := route.From
	for _, step := range route.Steps {
		f.Line(l.space(at).Centre(), l.space(step.To).Centre())
		at = step.To
	}
	at = route.From
	for _, step := range route.Steps {
		f.Put(look.Card(step.Card), l.space(at).Toward(l.space(step.To), 0.5).Centre().Around(40, 57))
		at = step.To
	}
	if len(route.Steps) > 0 {
		light(f, s, l, at, theme.Sun)
		f.Warp(widgets.Picture{Name: "egg-dark"}, l.egg(at).Size(), l.egg(at), 0.7)
	}
}

func (m *Magajaja) drawButtons(f *widgets.Frame, s scene, l layout) {
	halves := l.buttons.Cells(2, 1, 8)
	switch {
	case s.Input == nil || s.view.Phase == magajaja.Placing:
		drawPile(f, l.buttons, 3)
	case len(m.route.Steps) > 0 && !s.faceDown():
		f.Button(widgets.Button{Name: "cancel", Icon: "ui-close", Text: "No", Tone: widgets.Inset, Key: "Escape", Press: m.Reset}, halves[0])
		f.Button(widgets.Button{
			Name: "go", Icon: "ui-play", Text: "Go", Tone: widgets.Onward, Wanted: m.card == magajaja.FaceDown,
			Press: func() { s.Input.Act(m.route.Action()) },
		}, halves[1])
	default:
		addDrawButtons(f, s, halves)
	}
}

func drawPile(f *widgets.Frame, at widgets.Rect, cards int) {
	card := at.Fit(widgets.CardWidth, widgets.CardHeight).Scaled(0.9)
	for i := range cards {
		shift := float32(2*i-cards+1) * card.W / 7
		f.Put(widgets.Card{}, card.Moved(shift, 0))
	}
}

func addDrawButtons(f *widgets.Frame, s scene, places []widgets.Rect) {
	held := len(s.view.Hands[s.view.Turn])
	_, pointing := f.Wanted()
	if held == magajaja.HandLimit && (s.faceDown() || len(s.view.Draws()) > 0) {
		f.Button(widgets.Button{Name: "draw 0", Text: "Pass", Tone: widgets.Inset, Wanted: !pointing, Press: func() { s.Input.Act(magajaja.Draw(0)) }}, places[1])
		return
	}
	for i, at := range places {
		count, room := i+1, magajaja.HandLimit-held
		button := widgets.Button{
			Name: widgets.SpotName(magajaja.Draw(count)), Text: " ", Tone: widgets.Inset, Wanted: !pointing && count == min(2, room),
			Press: func() { s.Input.Act(magajaja.Draw(count)) },
		}
		if s.view.Phase == magajaja.Drawing && count <= room {
			button.Tone = widgets.Onward
		}
		f.Button(button, at)
		drawPile(f, f.Lifted(button.Name, at).Scaled(0.66).Moved(0, -12), count)
		badge := at.At(0.5, 0.8).Around(44, 30)
		if count > room {
			f.Put(widgets.Picture{Name: "ui-stop"}, badge)
		} else {
			f.Put(widgets.Badge{Text: "+" + strconv.Itoa(count), Fill: theme.White, Ink: theme.Outline}, badge)
		}
	}
}
