package bot

import (
	"dinotable/game"
	"dinotable/game/magajaja"
)

// easyMagajaja remembers the last two glows. It takes an egg to a token where
// it may match, and otherwise saves up cards.
func easyMagajaja(view magajaja.View, chance *game.Chance) game.Action {
	if view.Phase == magajaja.Placing {
		return magajaja.Place(game.Pick(chance, view.Landings()))
	}
	var routes []magajaja.Route
	for _, egg := range view.Eggs {
		routes = append(routes, view.Routes(egg.Space)...)
	}
	const worthPlaying = 20
	route, points := favourite(chance, routes, 9, func(route magajaja.Route) int {
		return prospect(view, route) - 2*len(route.Steps)
	})
	if draws := view.Draws(); len(draws) > 0 && points < worthPlaying {
		return magajaja.Draw(draws[len(draws)-1])
	}
	return route.Action()
}

func prospect(view magajaja.View, route magajaja.Route) int {
	const memory = 2
	land, onToken := view.TokenAt(route.End())
	left, fromToken := view.TokenAt(route.From)
	switch {
	case route.End() == route.From: // an egg that stayed on a token did not match there
		return -10
	case onToken && view.Tasks.Of(land).Left > 0:
	case fromToken && view.Tasks.Of(left).Left > 0: // make way for another egg
		return 25
	default:
		return 0
	}
	index, _ := view.EggAt(route.From)
	egg := view.Eggs[index]
	colour := egg.Worn
	if colour == "" && egg.Age.Of(land) < memory {
		colour = egg.Glows.Of(land)
	}
	switch {
	case colour == "":
		return 40
	case view.Tasks.Of(land).Top.Wants(colour):
		return 80
	}
	return -10
}
