package magajaja

import (
	"slices"
	"strconv"

	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/game/magajaja"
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

// eggsOnOffer lists the egg that is picked, or else those that may be. Of a
// hidden hand, it would tell too much to leave out those that cannot move.
func (b *board) eggsOnOffer(s scene) (spaces []magajaja.Space) {
	if b.picked {
		return []magajaja.Space{b.route.From}
	}
	for _, egg := range s.view.Eggs {
		if s.faceDown() || len(s.view.Routes(egg.Space)) > 0 {
			spaces = append(spaces, egg.Space)
		}
	}
	return spaces
}

func (b *board) addRouteSpots(f *widgets.Frame, s scene, l layout) {
	offers := b.offers(s)
	wanted, suggests := b.suggestion(s, offers)
	if len(b.route.Steps) == 0 || b.card != magajaja.FaceDown { // a planned route stands alone
		for _, route := range offers {
			light(f, s, l, route.End())
			if _, token := s.view.TokenAt(route.End()); token && route.End() != route.From { // only there does an egg glow
				pointAt(f, l, route.End())
			}
		}
	}
	for space := range magajaja.Space(len(l.centres)) {
		_, egg := s.view.EggAt(space)
		spot := spaceSpot(s, l, space, func() { b.pressSpace(s, offers, space) })
		spot.Drags, spot.Wanted = egg, suggests && space == wanted
		f.Add(spot)
	}
	if s.faceDown() {
		return
	}
	for i, card := range s.view.Hands[s.view.Turn] {
		f.Add(widgets.Spot{
			Name: widgets.SpotName("card " + strconv.Itoa(i+1)), Says: s.nameCard(card), Area: l.cards[i],
			Press: func() { b.pressCard(s, card) },
		})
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
