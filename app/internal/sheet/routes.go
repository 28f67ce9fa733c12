package sheet

import (
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func (i island) questions() []question {
	return askable(ending(game.Magajaja, i.Status), i.whereToFly(), i.toToken(), i.oneCard(), i.whichTokens(), i.whichCard(), i.eggsNeeded())
}

// eggSpaces goes by number, so that the order of the eggs tells nothing.
func (i island) eggSpaces() (spaces []magajaja.Space) {
	for _, egg := range i.Eggs {
		spaces = append(spaces, egg.Space)
	}
	slices.Sort(spaces)
	return spaces
}

func (i island) eggOn(space magajaja.Space) widgets.Look {
	egg, _ := i.EggAt(space)
	return i.shell(i.Eggs[egg])
}

// holding is the same table at the start of a turn with an imagined hand.
func (i island) holding(hand magajaja.Hand) magajaja.View {
	view := i.View
	view.Status, view.Phase, view.Hands = game.Opening(0), magajaja.Moving, []magajaja.Hand{hand}
	return view
}

func (i island) whereToFly() question {
	landings := i.Landings()
	if len(landings) == 0 {
		return question{}
	}
	from := i.Eggs[i.Carried].Space
	return question{fmt.Sprintf("The egg on %d has just glowed, and must fly. Where can it land?", from), pictures(i.eggOn(from)), list(landings, "or")}
}

// toToken asks for a route with the real hand where that is known and has one,
// and otherwise with any cards.
func (i island) toToken() question {
	if !i.Over() && !slices.Contains(i.Hands[i.Turn], magajaja.FaceDown) {
		if route, found := i.puzzlingRoute(i.View); found {
			return i.routeQuestion(route, fmt.Sprintf("Which of %s's cards", seatName(game.Magajaja, i.Turn)))
		}
	}
	plenty := slices.Repeat(magajaja.Hand{magajaja.Velociraptor, magajaja.Eoraptor, magajaja.Mosasaurus}, 2)
	if route, found := i.puzzlingRoute(i.holding(plenty)); found {
		return i.routeQuestion(route, "If you could choose, which cards would")
	}
	return question{}
}

// puzzlingRoute picks the route to a token that is nearest to three cards long.
func (i island) puzzlingRoute(view magajaja.View) (best magajaja.Route, found bool) {
	miss := func(route magajaja.Route) int { return max(len(route.Steps)-3, 3-len(route.Steps)) }
	for _, from := range i.eggSpaces() {
		for _, route := range view.Routes(from) {
			if _, token := view.TokenAt(route.End()); token && route.End() != from && (!found || miss(route) < miss(best)) {
				best, found = route, true
			}
		}
	}
	return best, found
}

func (i island) routeQuestion(route magajaja.Route, which string) question {
	land, _ := i.TokenAt(route.End())
	var steps []string
	for _, step := range route.Steps {
		steps = append(steps, fmt.Sprintf("%s to %d", cardName(step.Card), step.To))
	}
	return question{
		fmt.Sprintf("%s take the egg on %d to the %s token on %d?", which, route.From, land, route.End()),
		pictures(widgets.Token{Land: look.Land(land)}), "One way: " + strings.Join(steps, ", "),
	}
}

func (i island) oneCard() question {
	from := i.eggSpaces()[0]
	var ends []magajaja.Space
	for _, route := range i.holding(magajaja.Hand{magajaja.Pterodactyl}).Routes(from) {
		ends = append(ends, route.End())
	}
	return question{
		fmt.Sprintf("Imagine playing one Pterodactyl card. Where can the egg on %d go?", from), pictures(look.Card(magajaja.Pterodactyl)), list(ends, "or"),
	}
}

func (i island) whichCard() question {
	from := i.eggSpaces()[len(i.Eggs)-1]
	path := i.Island.Paths(from)[0]
	return question{
		fmt.Sprintf("Look at the path from %d to %d. Which two kinds of card can travel it?", from, path.To), pictures(i.eggOn(from)),
		fmt.Sprintf("%s (%s) and Pterodactyl", cardName(path.Terrain.Card()), path.Terrain),
	}
}

// whichTokens asks about the colour that the most tasks want.
func (i island) whichTokens() question {
	glow := magajaja.Red
	var most []magajaja.Homeland
	for _, colour := range magajaja.Colours() {
		var lands []magajaja.Homeland
		for _, land := range magajaja.Homelands() {
			if i.Tasks.Of(land).Top.Wants(colour) {
				lands = append(lands, land)
			}
		}
		if len(lands) > len(most) {
			glow, most = colour, lands
		}
	}
	return question{
		fmt.Sprintf("Suppose an egg glows %s. On which tokens would it win a Legendary Egg?", glow),
		pictures(widgets.Picture{Name: look.Egg(glow).Lit}), look.Capital(list(most, "and")),
	}
}

func (i island) eggsNeeded() question {
	seat := focus(i.Status)
	return question{
		fmt.Sprintf("How many more Legendary Eggs does %s need to win?", seatName(game.Magajaja, seat)),
		pictures(widgets.Picture{Name: "egg-legendary"}), fmt.Sprint(i.Rules.Goal - i.Scores[seat]),
	}
}
