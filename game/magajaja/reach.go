package magajaja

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
