package magajajabot

import (
	"math"
	"slices"

	"dinotable/game"
	"dinotable/game/magajaja"
)

// Whoever clears a token, or brings an egg within reach of one, gives the next
// player the first try. So planners can wait on each other for ever, and the
// lower levels wander when no token is in reach. No rule ends that, so the bots do.

// How many turns with no Legendary Egg a level sits through.
const (
	plannerPatience = 6
	childPatience   = 20 // far above a usual gap, as pressing on takes a perfect memory
)

// optionsFor is all that is legal, until patience runs out. Then it is only
// what brings the next promising glow nearest. Each such glow scores or rules
// out an egg, so one soon scores.
func optionsFor(view *magajaja.View, events []game.Event, patience int) (routes []magajaja.Route, draws []int) {
	for _, egg := range view.Eggs {
		routes = append(routes, view.Routes(egg.Space)...)
	}
	if draws = view.Draws(); len(routes) == 0 || !scoreless(events, patience) {
		return routes, draws
	}
	prospects := glowProspects{layout: newLayout(view)}
	for land, token := range prospects.tokens {
		prospects.distances[land] = distancesFrom(view.Island, token)
	}
	least := math.MaxInt
	for _, route := range routes {
		least = min(least, prospects.after(route))
	}
	if least >= prospects.stepsLeft() && len(draws) > 0 {
		return nil, draws
	}
	return slices.DeleteFunc(routes, func(route magajaja.Route) bool { return prospects.after(route) > least }), nil
}

// scoreless reports whether so many turns have ended since the latest Legendary Egg.
func scoreless(events []game.Event, turns int) bool {
	for _, event := range slices.Backward(events) {
		switch event := event.(type) {
		case magajaja.Glowed:
			if event.Match {
				return false
			}
		case magajaja.Drew:
			if turns--; turns == 0 {
				return true
			}
		}
	}
	return false
}

// glowProspects measures how far off the next glow is that may match.
type glowProspects struct {
	layout
	distances [4][]int // in paths, by homeland and space
}

func distancesFrom(island *magajaja.Island, start magajaja.Space) []int {
	distances := make([]int, len(island.Sites()))
	for queue := []magajaja.Space{start}; len(queue) > 0; queue = queue[1:] {
		for _, path := range island.Paths(queue[0]) {
			if path.To != start && distances[path.To] == 0 {
				distances[path.To] = distances[queue[0]] + 1
				queue = append(queue, path.To)
			}
		}
	}
	return distances
}

// after is 0 for a route that ends in such a glow.
func (p glowProspects) after(route magajaja.Route) int {
	egg := slices.Index(p.eggs[:], route.From)
	if land := slices.Index(p.tokens[:], route.End()); land >= 0 && p.odds[egg][land] > 0 {
		return 0
	}
	p.eggs[egg] = route.End()
	return p.stepsLeft()
}

// stepsLeft counts the paths to the nearest such glow, and the steps that clear its token.
func (p *glowProspects) stepsLeft() int {
	least := math.MaxInt
	for egg, at := range p.eggs {
		for land, token := range p.tokens {
			if p.odds[egg][land] == 0 {
				continue
			}
			steps := p.distances[land][at]
			if at == token { // off, and on again
				steps = 2
			} else if slices.Contains(p.eggs[:], token) {
				steps++
			}
			least = min(least, steps)
		}
	}
	return least
}
