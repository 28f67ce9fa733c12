package magajajabot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/magajaja"
	"dinotable/internal/roster"
)

// Hard weighs a turn by what it scores, what it offers the next player, and
// what it leaves for its own next turn. A Legendary Egg is worth certain points.
const (
	rivalPercent  = 70
	futurePercent = 45
	cardPoints    = 7
	hopeless      = -3 * certain
)

// outlook is the island as a turn would leave it.
type outlook struct {
	layout
	view  *magajaja.View
	trips *tripBook
	left  *think.Allowance
	hand  cardCounts
}

// Hint says what Hard would do, and why.
func Hint(ctx context.Context, d roster.Decision[magajaja.View]) (game.Action, roster.Reason) {
	const whim = 6
	view, chance, left := &d.View, d.Chance, think.NewAllowance(ctx, d.Budget, think.NoLimit) // a whole plan is no more than a glance
	if view.Phase == magajaja.Drawing {
		return magajaja.Draw(slices.Max(view.Draws())), "draw_cards"
	}
	now := outlook{layout: newLayout(view), view: view, left: left, hand: countCards(view.Hands[view.Seat])}
	now.trips = newTripBook(view.Island, now.tokens)
	if view.Phase == magajaja.Placing {
		space, _ := think.Favourite(chance, view.Landings(), whim, func(space magajaja.Space) int { return now.landed(view.Carried, space) })
		return magajaja.Place(space), "landing"
	}
	routes, draws := optionsFor(view, d.Events, plannerPatience)
	route, points := think.Favourite(chance, routes, whim, now.after)
	pays := points > now.worth()+whim/2
	if left.Spent { // a plan cut short may have missed a sure glow
		route, points = think.Favourite(chance, routes, 0, func(route magajaja.Route) int { return appeal(view, route, true) })
		pays = points >= worthPlaying
	}
	if len(draws) > 0 && (len(routes) == 0 || !pays) {
		return magajaja.Draw(slices.Max(draws)), "save_cards"
	}
	egg, _ := view.EggAt(route.From)
	switch land := slices.Index(now.tokens[:], route.End()); {
	case land < 0 || now.odds[egg][land] == 0:
		return route.Action(), "prepare"
	case now.odds[egg][land] == certain:
		return route.Action(), "sure_glow"
	}
	return route.Action(), "likely_glow"
}

// after scores a route, over both ways that a glow can go.
func (o outlook) after(route magajaja.Route) int {
	egg := slices.Index(o.eggs[:], route.From)
	o.eggs[egg] = route.End()
	for _, step := range route.Steps {
		o.hand[cardIndex(step.Card)]--
	}
	land := slices.Index(o.tokens[:], route.End())
	if land < 0 || o.odds[egg][land] == 0 {
		return o.worth()
	}
	odds, missed := o.odds[egg][land], o
	missed.odds[egg][land] = 0
	won := 3 * certain // the game
	if o.view.Scores[o.view.Seat]+1 < o.view.Rules.Goal {
		won = certain + o.matched(egg, land)
	}
	return (odds*won + (certain-odds)*missed.worth()) / certain
}

// matched scores the island once an egg has won a task and flown to its best icon.
func (o outlook) matched(egg, land int) int {
	homeland := magajaja.Homelands()[land]
	for other := range o.odds {
		o.odds[other][land] = min(o.view.Tasks.Of(homeland).Left-1, 1) * certain / 2
	}
	best := hopeless
	for space, site := range o.view.Island.Sites() {
		if site.Icon == homeland && !slices.Contains(o.eggs[:], magajaja.Space(space)) {
			best = max(best, o.landed(egg, magajaja.Space(space)))
		}
	}
	return best
}

func (o outlook) landed(egg int, space magajaja.Space) int {
	o.eggs[egg] = space
	return o.worth()
}

// worth is hopeless once the allowance is spent, so that what was weighed comes first.
func (o *outlook) worth() int {
	if !o.left.Take() {
		return hopeless
	}
	rival := (int(o.view.Seat) + 1) % len(o.view.Hands)
	threat := o.bestChance(countCards(o.view.Hands[rival])) * rivalPercent / (len(o.view.Hands) - 1)
	if o.view.Scores[rival]+1 == o.view.Rules.Goal {
		threat *= 2
	}
	held := min(o.hand.total()+2, magajaja.HandLimit)
	future := 0
	for first := range wildCard {
		hand := o.hand
		for drawn := range held - hand.total() {
			hand[(first+drawn)%wildCard]++
		}
		future += o.bestChance(hand) * futurePercent / wildCard
	}
	return cardPoints*held + (future-threat)/certain
}

// bestChance scores the best trip to a token that a hand can make.
func (o *outlook) bestChance(hand cardCounts) (best int) {
	var free tokenSet
	for land, token := range o.tokens {
		free[land] = !slices.Contains(o.eggs[:], token)
	}
	for land, fares := range o.trips.fares(free) {
		for egg, at := range o.eggs {
			if !free[land] || o.odds[egg][land] <= best {
				continue
			}
			if cheapest := slices.IndexFunc(fares[at], hand.pays); cheapest >= 0 {
				best = max(best, o.odds[egg][land]-cardPoints*fares[at][cheapest].total())
			}
		}
	}
	return best
}
