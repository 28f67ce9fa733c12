package magajaja

import (
	"slices"

	"dinotable/app/internal/table"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawRoute lights the planned way. It goes under the eggs.
func drawRoute(f *widgets.Frame, s scene, l layout, route magajaja.Route) {
	at := route.From
	for _, step := range route.Steps {
		f.Line(l.space(at).Centre(), l.space(step.To).Centre())
		at = step.To
	}
	if egg, there := s.view.EggAt(route.From); there && len(route.Steps) > 0 {
		light(f, s, l, at)
		f.Warp(eggLook(s.worn(s.view.Eggs[egg])), l.egg(at).Size(), l.egg(at), 0.7)
	}
}

// drawFare lays each card of a planned route on its path.
func drawFare(f *widgets.Frame, l layout, route magajaja.Route) {
	at := route.From
	for _, step := range route.Steps {
		f.Put(movementCard(step.Card), l.space(at).Toward(l.space(step.To), 0.5).Scaled(0.95).Fit(widgets.CardWidth, widgets.CardHeight))
		at = step.To
	}
}

// pointAt hangs an arrow over a place that is worth choosing.
func pointAt(f *widgets.Frame, l layout, space magajaja.Space) {
	f.Put(widgets.Picture{Name: "ui-arrow", Turn: 90}, l.space(space).Scaled(0.7).Moved(0, -l.nest*0.74))
}

// lightEgg puts rays behind an egg that may be chosen, so that it is not taken for a place to go to.
func lightEgg(f *widgets.Frame, l layout, space magajaja.Space) {
	f.Put(table.Sun, l.egg(space).Scaled(1.42))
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
	size := min(l.nest*1.55, 2*beach) // or it would reach beyond the shore
	return widgets.Spot{Name: spotOf(space), Says: s.nameSpace(space), Area: l.centres[space].Around(size, size), Press: press, Drop: press}
}

func addLandingSpots(f *widgets.Frame, s scene, l layout) {
	landings := s.view.Landings()
	for space := range magajaja.Space(len(l.centres)) {
		spot := spaceSpot(s, l, space, func() { s.Input.Act(magajaja.Place(space)) })
		if slices.Contains(landings, space) {
			light(f, s, l, space)
			pointAt(f, l, space)
		}
		if spot.Wanted = space == landings[0]; space == s.view.Eggs[s.view.Carried].Space {
			spot.Press, spot.Drags = nil, true
		}
		f.Add(spot)
	}
}
