package sheet

import (
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// island is a position of Magajaja.
type island struct {
	magajaja.View
	words words.Language
}

func (i island) questions() []question {
	return askable(ending(i.words, game.Magajaja, i.Status), i.whereToFly(), i.toToken(), i.oneCard(), i.whichTokens(), i.whichCard(), i.eggsNeeded())
}

func spaceArg(placeholder string, space magajaja.Space) words.Arg {
	return words.Number(placeholder, int(space))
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
	return question{i.words.Say("sheet.island.where_to_fly", spaceArg("From", from)), pictures(i.eggOn(from)), oneOf(i.words, landings)}
}

// toToken asks for a route with the real hand where that is known and has one,
// and otherwise with any cards.
func (i island) toToken() question {
	if !i.Over() && !slices.Contains(i.Hands[i.Turn], magajaja.FaceDown) {
		if route, found := i.puzzlingRoute(i.View); found {
			return i.routeQuestion(route, "sheet.island.with_hand")
		}
	}
	plenty := slices.Repeat(magajaja.Hand{magajaja.Velociraptor, magajaja.Eoraptor, magajaja.Mosasaurus}, 2)
	if route, found := i.puzzlingRoute(i.holding(plenty)); found {
		return i.routeQuestion(route, "sheet.island.with_any_cards")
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

func (i island) routeQuestion(route magajaja.Route, ask words.Key) question {
	land, _ := i.TokenAt(route.End())
	var steps []string
	for _, step := range route.Steps {
		steps = append(steps, i.words.Say("sheet.island.step", words.Thing("Card", words.Card(step.Card)), spaceArg("To", step.To)))
	}
	return question{
		i.words.Say(ask, sideArg("Side", game.Magajaja, focus(i.Status)),
			spaceArg("From", route.From), words.Thing("Land", words.Homeland(land)), spaceArg("To", route.End())),
		pictures(widgets.Token{Land: look.Land(land)}), i.words.Say("sheet.island.one_way", words.Text("Steps", strings.Join(steps, ", "))),
	}
}

func (i island) oneCard() question {
	from := i.eggSpaces()[0]
	var ends []magajaja.Space
	for _, route := range i.holding(magajaja.Hand{magajaja.Pterodactyl}).Routes(from) {
		ends = append(ends, route.End())
	}
	return question{
		i.words.Say("sheet.island.one_card", spaceArg("From", from)), pictures(look.Card(magajaja.Pterodactyl)), oneOf(i.words, ends),
	}
}

func (i island) whichCard() question {
	from := i.eggSpaces()[len(i.Eggs)-1]
	path := i.Island.Paths(from)[0]
	return question{
		i.words.Say("sheet.island.which_cards", spaceArg("From", from), spaceArg("To", path.To)), pictures(i.eggOn(from)),
		i.words.Say("sheet.island.those_cards", words.Thing("Card", words.Card(path.Terrain.Card())), words.Thing("Terrain", words.Terrain(path.Terrain))),
	}
}

// whichTokens asks about the colour that the most tasks want.
func (i island) whichTokens() question {
	glow := magajaja.Red
	var most []string
	for _, colour := range magajaja.Colours() {
		var lands []string
		for _, land := range magajaja.Homelands() {
			if i.Tasks.Of(land).Top.Wants(colour) {
				lands = append(lands, i.words.Name(words.Homeland(land)))
			}
		}
		if len(lands) > len(most) {
			glow, most = colour, lands
		}
	}
	return question{
		i.words.Say("sheet.island.which_tokens", words.Thing("Colour", words.Glow(glow))),
		pictures(widgets.Picture{Name: look.Egg(glow).Lit}), allOf(i.words, most),
	}
}

func (i island) eggsNeeded() question {
	seat := focus(i.Status)
	return question{
		i.words.Say("sheet.island.eggs_needed", sideArg("Side", game.Magajaja, seat)),
		pictures(widgets.Picture{Name: "egg-legendary"}), fmt.Sprint(i.Rules.Goal - i.Scores[seat]),
	}
}
