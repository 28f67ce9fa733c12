package bot

import (
	"slices"

	"dinotable/game"
	"dinotable/game/magajaja"
)

// The reasons for a hint in Magajaja.
const (
	ReasonSureGlow   Reason = "sure_glow"   // the glows so far show that the egg will match
	ReasonLikelyGlow Reason = "likely_glow" // the egg may match
	ReasonPrepare    Reason = "prepare"     // the move scores nothing, but leaves the eggs better placed
	ReasonSaveCards  Reason = "save_cards"  // no route is worth its cards
	ReasonDrawCards  Reason = "draw_cards"  // the turn ends with a draw
	ReasonLanding    Reason = "landing"     // from there the egg serves the asker best
)

const certain = 100 // percent

func (l Level) chooseMagajaja(view magajaja.View, chance *game.Chance) game.Action {
	if l == Hard {
		return adviseMagajaja(view, chance).Action
	}
	if view.Phase == magajaja.Placing {
		return magajaja.Place(game.Pick(chance, view.Landings()))
	}
	forgetGlows(&view, map[Level]int{Hatchling: 0, Easy: 1, Medium: 8}[l])
	// A hatchling likes a ride, wherever it goes.
	whim := map[Level]int{Hatchling: 45, Easy: 22, Medium: 5}[l]
	const worthPlaying = 20
	route, points := favourite(chance, allRoutes(&view), whim, func(route magajaja.Route) int {
		return appeal(&view, route, l == Medium) - 2*len(route.Steps)
	})
	if draws := view.Draws(); len(draws) > 0 && points < worthPlaying {
		return magajaja.Draw(slices.Max(draws))
	}
	return route.Action()
}

// forgetGlows leaves the latest glows in the view, and the colours that eggs wear.
func forgetGlows(view *magajaja.View, memory int) {
	for i := range view.Eggs {
		egg := &view.Eggs[i]
		recall := func(land magajaja.Homeland) magajaja.Colour {
			if egg.Age.Of(land) < memory {
				return egg.Glows.Of(land)
			}
			return egg.Worn
		}
		egg.Glows = magajaja.ByHomeland[magajaja.Colour]{
			Mountains: recall(magajaja.Mountains), Sea: recall(magajaja.Sea), Forest: recall(magajaja.Forest), Oasis: recall(magajaja.Oasis),
		}
	}
}

func allRoutes(view *magajaja.View) (routes []magajaja.Route) {
	for _, egg := range view.Eggs {
		routes = append(routes, view.Routes(egg.Space)...)
	}
	return routes
}

// appeal scores a route by where it ends, with no thought of the next turn.
func appeal(view *magajaja.View, route magajaja.Route, deduces bool) int {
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
	egg, _ := view.EggAt(route.From)
	if !deduces && view.Eggs[egg].Glows.Of(land) == "" {
		return certain/2 - 10
	}
	return matchOdds(view, egg, land) - 10
}

// matchOdds is the chance, in percent, that an egg fulfils a homeland's top task.
func matchOdds(view *magajaja.View, egg int, land magajaja.Homeland) int {
	task := view.Tasks.Of(land).Top
	if glow := view.Eggs[egg].Glows.Of(land); task.Wants(glow) {
		return certain
	} else if glow != "" {
		return 0
	}
	possible, wanted := 0, 0
	for _, colour := range magajaja.Colours() {
		// No colour is on two eggs at one token, nor hidden on an egg that has shown it elsewhere.
		taken := false
		for i, other := range magajaja.Homelands() {
			taken = taken || view.Eggs[i].Glows.Of(land) == colour || view.Eggs[egg].Glows.Of(other) == colour
		}
		if !taken {
			possible++
			if task.Wants(colour) {
				wanted++
			}
		}
	}
	return certain * wanted / max(possible, 1)
}
