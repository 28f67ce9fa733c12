package magajaja

import (
	"slices"
	"strconv"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// ruleCardUsed refuses a card that the planned route already holds.
const ruleCardUsed game.Rule = "card_used"

// offers lists the routes that a click on their last space would plan.
func (b *board) offers(s scene) []magajaja.Route {
	if !b.picked || s.faceDown() {
		return nil
	}
	if b.card == magajaja.FaceDown {
		return s.view.Routes(b.route.From)
	}
	var routes []magajaja.Route
	for _, path := range s.view.Island.Paths(b.route.End()) {
		if b.card.Travels(path.Terrain) {
			routes = append(routes, b.extended(path.To))
		}
	}
	return routes
}

func (b *board) extended(to magajaja.Space) magajaja.Route {
	return magajaja.Route{From: b.route.From, Steps: append(slices.Clone(b.route.Steps), magajaja.Step{Card: b.card, To: to})}
}

func (b *board) addRouteSpots(f *widgets.Frame, s scene, l layout) {
	offers := b.offers(s)
	wanted, suggests := b.suggestion(s, offers)
	for _, route := range offers {
		switch _, token := s.view.TokenAt(route.End()); {
		case len(b.route.Steps) > 0 && b.card == magajaja.FaceDown: // a planned route stands alone
		case token || b.card != magajaja.FaceDown:
			light(f, s, l, route.End(), theme.Sun)
		default: // tokens are what a route is for, so the rest are marked more quietly
			table.DrawDot(f, l.space(route.End()).Moved(l.space(0).W*0.36, -l.space(0).H*0.36))
		}
	}
	for space := range magajaja.Space(len(l.chart.Spaces)) {
		_, egg := s.view.EggAt(space)
		switch {
		case b.picked && space == b.route.From:
			light(f, s, l, space, theme.White)
		case egg && !b.picked:
			light(f, s, l, space, theme.Sun)
		}
		spot := spaceSpot(l, space, func() { b.pressSpace(s, offers, space) })
		spot.Drags, spot.Wanted = egg, suggests && space == wanted
		f.Add(spot)
	}
	if s.faceDown() {
		return
	}
	for i, card := range s.view.Hands[s.view.Turn] {
		f.Add(widgets.Spot{Name: widgets.SpotName("card " + strconv.Itoa(i+1)), Area: l.hand.Slot(i), Press: func() { b.pressCard(s, card) }})
	}
}

// suggestion is where the hand points: at an egg that can reach a token, and then at that token.
func (b *board) suggestion(s scene, offers []magajaja.Route) (magajaja.Space, bool) {
	if s.faceDown() || (len(b.route.Steps) > 0 && b.card == magajaja.FaceDown) {
		return s.view.Eggs[0].Space, !b.picked
	}
	if !b.picked {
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
	} else if len(offers) == 0 || (!b.picked && len(s.view.Draws()) > 0) {
		return 0, false
	}
	route := offers[s.view.Turns%len(offers)]
	if b.picked {
		return route.End(), true
	}
	return route.From, true
}

func (b *board) pressSpace(s scene, offers []magajaja.Route, space magajaja.Space) {
	_, egg := s.view.EggAt(space)
	offer := slices.IndexFunc(offers, func(route magajaja.Route) bool { return route.End() == space })
	switch {
	case b.card != magajaja.FaceDown && offer < 0:
		s.Input.Act(b.extended(space).Action()) // the referee says why not
	case b.card == magajaja.FaceDown && len(b.route.Steps) > 0 && space == b.route.End():
		s.Input.Act(b.route.Action())
	case offer >= 0:
		b.route, b.card = offers[offer], magajaja.FaceDown
		s.Input.Play(sound.Deal)
	case egg: // face down, a second press must not send it round to where it lies
		*b = board{picked: true, route: magajaja.Route{From: space}}
		s.Input.Play(sound.Click)
	case !b.picked:
		s.Input.Refuse(magajaja.RuleNoEgg, s.Say("magajaja.refused.egg_first"))
	case s.faceDown():
		b.playUnseen(s, space)
	default:
		s.Input.Refuse(magajaja.RuleNotInHand, s.Say("magajaja.refused.too_far"))
	}
}

// playUnseen plays the cheapest route without a preview, which would show the hand.
func (b *board) playUnseen(s scene, to magajaja.Space) {
	s.Input.Decide(func(own game.View) (game.Action, bool) {
		routes := viewOf(own).Routes(b.route.From)
		index := slices.IndexFunc(routes, func(route magajaja.Route) bool { return route.End() == to })
		if index < 0 {
			return "", false
		}
		return routes[index].Action(), true
	})
}

func (b *board) pressCard(s scene, card magajaja.Card) {
	hand := s.view.Hands[s.view.Turn]
	b.card = magajaja.FaceDown
	before := len(b.playedCards(hand))
	_, onToken := s.view.TokenAt(b.route.End())
	occupant, occupied := s.view.EggAt(b.route.End())
	switch b.card = card; {
	case !b.picked:
		s.Input.Refuse(magajaja.RuleNoEgg, s.Say("magajaja.refused.egg_first"))
	case len(b.playedCards(hand)) == before:
		s.Input.Refuse(ruleCardUsed, s.Say("magajaja.refused.card_used"))
	case len(b.route.Steps) > 0 && onToken && (!occupied || s.view.Eggs[occupant].Space == b.route.From):
		s.Input.Refuse(magajaja.RuleTokenStops, s.Say("refusal.token_stops"))
	default:
		s.Input.Play(sound.Click)
		return
	}
	b.card = magajaja.FaceDown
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
		f.Put(movementCard(step.Card), l.space(at).Toward(l.space(step.To), 0.5).Centre().Around(40, 57))
		at = step.To
	}
	if len(route.Steps) > 0 {
		light(f, s, l, at, theme.Sun)
		f.Warp(darkEgg, l.egg(at).Size(), l.egg(at), 0.7)
	}
}

// playedCards marks the cards of a hand that the plan uses.
func (b *board) playedCards(hand magajaja.Hand) map[int]bool {
	played := map[int]bool{}
	for _, step := range append(slices.Clone(b.route.Steps), magajaja.Step{Card: b.card}) {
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
