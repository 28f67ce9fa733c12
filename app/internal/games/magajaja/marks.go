package magajaja

import (
	"slices"

	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawRoute lights the planned way, and lays each card on its path.
func drawRoute(f *widgets.Frame, s scene, l layout, route magajaja.Route) {
	at := route.From
	for _, step := range route.Steps {
		f.Line(l.space(at).Centre(), l.space(step.To).Centre())
		at = step.To
	}
	at = route.From
	for _, step := range route.Steps {
		f.Put(movementCard(step.Card), l.space(at).Toward(l.space(step.To), 0.5).Scaled(0.95).Fit(widgets.CardWidth, widgets.CardHeight))
		at = step.To
	}
	if len(route.Steps) > 0 {
		light(f, s, l, at)
		f.Warp(darkEgg, l.egg(at).Size(), l.egg(at), 0.7)
	}
}

// spotlight lies under an egg that may be chosen.
var spotlight = widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: widgets.Round, Line: 2.5}

func lightEgg(f *widgets.Frame, s scene, l layout, space magajaja.Space) {
	if _, token := s.view.TokenAt(space); token {
		light(f, s, l, space)
		return
	}
	f.Put(spotlight, l.space(space).Scaled(1.46))
	f.Put(emptySpace, l.space(space))
}

// light rings a space that may be chosen.
func light(f *widgets.Frame, s scene, l layout, space magajaja.Space) {
	at := l.space(space).Inset(-6)
	if _, token := s.view.TokenAt(space); token {
		at = l.token(space).Inset(-7)
	}
	f.Put(widgets.Ring{Colour: theme.Sun, Radius: widgets.Round}, at)
}

func spaceSpot(s scene, l layout, space magajaja.Space, press func()) widgets.Spot {
	return widgets.Spot{Name: spotOf(space), Says: s.nameSpace(space), Area: l.space(space).Scaled(1.55), Press: press, Drop: press}
}

func addLandingSpots(f *widgets.Frame, s scene, l layout) {
	landings := s.view.Landings()
	for space := range magajaja.Space(len(l.centres)) {
		spot := spaceSpot(s, l, space, func() { s.Input.Act(magajaja.Place(space)) })
		if slices.Contains(landings, space) {
			light(f, s, l, space)
			f.Put(widgets.Picture{Name: "ui-arrow", Turn: 90}, l.space(space).Scaled(0.7).Moved(0, -l.nest*0.74))
		}
		if spot.Wanted = space == landings[0]; space == s.view.Eggs[s.view.Carried].Space {
			spot.Press, spot.Drags = nil, true
		}
		f.Add(spot)
	}
}
