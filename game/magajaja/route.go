package magajaja

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/game"
)

// Step is one card played, and the space that it takes the egg to.
type Step struct {
	Card Card
	To   Space
}

// Route is one egg's journey in a turn.
type Route struct {
	From  Space
	Steps []Step
}

// End is where the egg comes to rest.
func (r Route) End() Space {
	if len(r.Steps) == 0 {
		return r.From
	}
	return r.Steps[len(r.Steps)-1].To
}

// Action writes the route as "0 mosasaurus 1 pterodactyl 2".
func (r Route) Action() game.Action {
	text := strconv.Itoa(int(r.From))
	for _, step := range r.Steps {
		text += fmt.Sprintf(" %s %d", step.Card, step.To)
	}
	return game.Action(text)
}

func (i *Island) parseSpace(word string) (Space, error) {
	number, err := strconv.Atoi(word)
	if err != nil || !i.has(Space(number)) {
		return 0, game.RuleNotation.Refuse("%.20q is not a space from 0 to %d.", word, len(i.sites)-1)
	}
	return Space(number), nil
}

func (i *Island) parseRoute(words []string) (route Route, err error) {
	if len(words) < 3 || len(words)%2 == 0 {
		return route, game.RuleNotation.Refuse("Write a route such as 0 mosasaurus 1, or place 12, or draw 2.")
	}
	if route.From, err = i.parseSpace(words[0]); err != nil {
		return route, err
	}
	for pair := range slices.Chunk(words[1:], 2) {
		var step Step
		if err := step.Card.UnmarshalText([]byte(pair[0])); err != nil {
			return route, game.RuleNotation.Refuse("The card %v", err)
		}
		if step.To, err = i.parseSpace(pair[1]); err != nil {
			return route, err
		}
		route.Steps = append(route.Steps, step)
	}
	return route, nil
}

// Check refuses a route that the player on turn may not take.
func (v View) Check(route Route) error {
	if _, found := v.EggAt(route.From); !found {
		return RuleNoEgg.Refuse("There's no egg on that space.")
	}
	hand, at := v.Hands[v.Turn], route.From
	for i, step := range route.Steps {
		if i > 0 && v.stops(route.From, at) {
			return RuleTokenStops.Refuse("An egg has to stop when it gets to an empty token.")
		}
		index := slices.IndexFunc(v.Island.paths[at], func(path Path) bool { return path.To == step.To })
		if index < 0 {
			return RuleNoPath.Refuse("There's no path between those two spaces.")
		}
		if terrain := v.Island.paths[at][index].Terrain; !step.Card.Travels(terrain) {
			return RuleWrongCard.Variant(string(terrain)).Refuse("For the %s you need the %s or the pterodactyl.", terrain, terrain.Card())
		}
		var held bool
		if hand, held = hand.without(step.Card); !held {
			return RuleNotInHand.Variant(string(step.Card)).RefuseInSecret("You have no %s cards left.", step.Card)
		}
		at = step.To
	}
	if v.blocked(route.From, at) {
		return RuleEggInWay.Refuse("An egg can go past another egg, but it can't stop there.")
	}
	return nil
}

// blocked reports whether an egg other than the one from start lies on a space.
func (v *View) blocked(start, space Space) bool {
	_, found := v.EggAt(space)
	return found && space != start
}

// stops reports whether the egg from start must end its route on a space.
func (v *View) stops(start, space Space) bool {
	_, token := v.TokenAt(space)
	return token && !v.blocked(start, space)
}

// Routes lists the cheapest route to each space that the player on turn can
// take the egg on a space to, in the order of those spaces. The cheapest has
// the fewest cards, and then the fewest Pterodactyls.
func (v View) Routes(from Space) []Route {
	if _, found := v.EggAt(from); !found || v.Over() || v.Phase != Moving {
		return nil
	}
	cheapest := make([]*trail, len(v.Island.sites))
	for _, t := range v.explore(from) {
		known := cheapest[t.To] // no longer than t, which came later
		if !v.blocked(from, t.To) && (known == nil || t.length == known.length && t.unplayed.pterodactyls > known.unplayed.pterodactyls) {
			cheapest[t.To] = t
		}
	}
	routes := make([]Route, 0, len(cheapest))
	for _, t := range cheapest {
		if t != nil {
			routes = append(routes, Route{from, t.steps()})
		}
	}
	return routes
}

// trail is a route in the making, held by its latest step.
type trail struct {
	Step
	before   *trail // nil at the egg, before any step
	rival    *trail // the previous trail to reach the same space
	length   int
	unplayed tally
}

// explore returns the trails from an egg, shortest first. It drops one that
// reaches a space with no card that an earlier one lacked there, so its work
// grows with the spaces and not with the ways between them.
func (v *View) explore(from Space) []*trail {
	trails := []*trail{{Step: Step{To: from}, unplayed: tallyOf(v.Hands[v.Turn])}}
	latest := make([]*trail, len(v.Island.sites))
	for next := 0; next < len(trails); next++ {
		t := trails[next]
		if t.length > 0 && (t.To == from || v.stops(from, t.To)) {
			continue
		}
		for _, path := range v.Island.paths[t.To] {
			card, unplayed, held := t.unplayed.play(path.Terrain)
			if held && !latest[path.To].outdoes(unplayed) {
				latest[path.To] = &trail{Step{card, path.To}, t, latest[path.To], t.length + 1, unplayed}
				trails = append(trails, latest[path.To])
			}
		}
	}
	return trails[1:]
}

// outdoes reports whether a trail, or a rival, arrived with all of these cards unplayed.
func (t *trail) outdoes(unplayed tally) bool {
	for ; t != nil; t = t.rival {
		if t.unplayed.includes(unplayed) {
			return true
		}
	}
	return false
}

func (t *trail) steps() []Step {
	steps := make([]Step, t.length)
	for ; t.before != nil; t = t.before {
		steps[t.length-1] = t.Step
	}
	return steps
}

// tally counts the cards of a hand that are face up.
type tally struct {
	velociraptors, eoraptors, mosasauruses, pterodactyls int8
}

func tallyOf(hand Hand) (t tally) {
	for _, card := range hand {
		if card != FaceDown {
			*t.at(card)++
		}
	}
	return t
}

func (t *tally) at(card Card) *int8 {
	switch card {
	case Velociraptor:
		return &t.velociraptors
	case Eoraptor:
		return &t.eoraptors
	case Mosasaurus:
		return &t.mosasauruses
	default:
		return &t.pterodactyls
	}
}

// play takes the terrain's own card, or failing that a Pterodactyl.
func (t tally) play(terrain Terrain) (card Card, left tally, held bool) {
	if card = terrain.Card(); *t.at(card) == 0 {
		card = Pterodactyl
	}
	*t.at(card)--
	return card, t, *t.at(card) >= 0
}

func (t tally) includes(other tally) bool {
	return t.velociraptors >= other.velociraptors && t.eoraptors >= other.eoraptors &&
		t.mosasauruses >= other.mosasauruses && t.pterodactyls >= other.pterodactyls
}
