// Package magajajabot owns the computer player of Magajaja.
package magajajabot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/magajaja"
	"dinotable/internal/roster"
)

const (
	certain      = 100 // percent
	worthPlaying = 20  // the least appeal for which a route beats drawing
)

// temper is how a rung plays.
type temper struct {
	recalls int // glows
	lapses  int // the percentage of turns on which it recalls none
	whim    int // a small child likes a ride, wherever it goes
	deduces bool
	plans   bool
}

// rungs is Magajaja's ladder.
var rungs = think.Rungs[temper]{
	{Rating: 400, Style: roster.Playful, Named: roster.Hatchling, Temper: temper{whim: 45}},
	{Rating: 500, Style: roster.Gambler, Temper: temper{recalls: 1, lapses: 72, whim: 38}},
	{Rating: 585, Style: roster.Bold, Temper: temper{recalls: 1, lapses: 42, whim: 30}},
	{Rating: 730, Style: roster.Bold, Named: roster.Easy, Temper: temper{recalls: 1, whim: 22}},
	{Rating: 870, Style: roster.Steady, Named: roster.Medium, Temper: temper{recalls: 8, whim: 5, deduces: true}},
	{Rating: 965, Style: roster.Champion, Named: roster.Hard, Temper: temper{plans: true}},
}

// Ladder names the game, and lists its rungs.
func Ladder() (game.Kind, roster.Ladder) { return game.Magajaja, rungs.Ladder() }

// Choose returns what a level plays.
func Choose(ctx context.Context, d roster.Decision[magajaja.View], level roster.Level) game.Action {
	view, chance, temper := &d.View, d.Chance, rungs.Of(level).Temper
	if temper.plans {
		action, _ := Hint(ctx, d)
		return action
	}
	if view.Phase == magajaja.Placing {
		return magajaja.Place(game.Pick(chance, view.Landings()))
	}
	routes, draws := optionsFor(view, d.Events, childPatience)
	if think.Happens(chance, temper.lapses) {
		temper.recalls = 0
	}
	forgetGlows(view, temper.recalls)
	route, points := think.Favourite(chance, routes, temper.whim, func(route magajaja.Route) int { return appeal(view, route, temper.deduces) })
	if len(draws) > 0 && points < worthPlaying {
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

// appeal scores a route by its end and its length, with no thought of the next turn.
func appeal(view *magajaja.View, route magajaja.Route, deduces bool) int {
	return appealOfEnd(view, route, deduces) - 2*len(route.Steps)
}

func appealOfEnd(view *magajaja.View, route magajaja.Route, deduces bool) int {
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

// layout is where the eggs and the tokens lie, and what each egg promises on each token.
type layout struct {
	tokens [4]magajaja.Space
	eggs   [4]magajaja.Space
	odds   [4][4]int // of a match, by egg and homeland
}

func newLayout(view *magajaja.View) (l layout) {
	for i, land := range magajaja.Homelands() {
		l.tokens[i], l.eggs[i] = view.Tokens.Of(land), view.Eggs[i].Space
		for egg := range view.Eggs {
			l.odds[egg][i] = matchOdds(view, egg, land)
		}
	}
	return l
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
