package magajaja

import (
	"slices"
	"strconv"
	"strings"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// printedIsland is the position that a worksheet shows and asks about.
type printedIsland struct {
	magajaja.View
	sheet.Subject
}

func (room) Questions(s sheet.Subject) []sheet.Question {
	i := printedIsland{viewOf(s.View), s}
	return []sheet.Question{i.whereToFly(), i.toToken(), i.oneCard(), i.whichTokens(), i.whichCard(), i.eggsNeeded()}
}

func spaceArg(placeholder string, space magajaja.Space) words.Arg {
	return words.Number(placeholder, int(space))
}

// eggSpaces goes by number, so that the order of the eggs tells nothing.
func (i printedIsland) eggSpaces() (spaces []magajaja.Space) {
	for _, egg := range i.Eggs {
		spaces = append(spaces, egg.Space)
	}
	slices.Sort(spaces)
	return spaces
}

// holding is the same table at the start of a turn with an imagined hand.
func (i printedIsland) holding(hand magajaja.Hand) magajaja.View {
	view := i.View
	view.Status, view.Phase, view.Hands = game.Opening(0), magajaja.Moving, []magajaja.Hand{hand}
	return view
}

func (i printedIsland) whereToFly() sheet.Question {
	landings := i.Landings()
	if len(landings) == 0 {
		return sheet.Question{}
	}
	from := i.Eggs[i.Carried].Space
	return sheet.Question{
		Ask: i.Say("sheet.island.where_to_fly", spaceArg("From", from)), Picture: guide.Strip{i.eggOn(from)}, Answer: sheet.OneOf(i.Language, landings),
	}
}

// toToken asks for a route with the real hand where that is known and has one,
// and otherwise with any cards.
func (i printedIsland) toToken() sheet.Question {
	if !i.Over() && !slices.Contains(i.Hands[i.Turn], magajaja.FaceDown) {
		if route, found := i.puzzlingRoute(i.View); found {
			return i.routeQuestion(route, "sheet.island.with_hand")
		}
	}
	plenty := slices.Repeat(magajaja.Hand{magajaja.Velociraptor, magajaja.Eoraptor, magajaja.Mosasaurus}, 2)
	if route, found := i.puzzlingRoute(i.holding(plenty)); found {
		return i.routeQuestion(route, "sheet.island.with_any_cards")
	}
	return sheet.Question{}
}

// puzzlingRoute picks the route to a token that is nearest to three cards long.
func (i printedIsland) puzzlingRoute(view magajaja.View) (best magajaja.Route, found bool) {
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

func (i printedIsland) routeQuestion(route magajaja.Route, ask words.Key) sheet.Question {
	land, _ := i.TokenAt(route.End())
	var steps []string
	for _, step := range route.Steps {
		steps = append(steps, i.Say("sheet.island.step", words.Thing("Card", cardNoun(step.Card)), spaceArg("To", step.To)))
	}
	return sheet.Question{
		Ask: i.Say(ask, i.Side("Side", i.Focus()),
			spaceArg("From", route.From), landArg(land), spaceArg("To", route.End())),
		Picture: guide.Strip{printedToken(land)}, Answer: i.Say("sheet.island.one_way", words.Text("Steps", strings.Join(steps, ", "))),
	}
}

func (i printedIsland) oneCard() sheet.Question {
	from := i.eggSpaces()[0]
	var ends []magajaja.Space
	for _, route := range i.holding(magajaja.Hand{magajaja.Pterodactyl}).Routes(from) {
		ends = append(ends, route.End())
	}
	return sheet.Question{
		Ask: i.Say("sheet.island.one_card", spaceArg("From", from)), Picture: guide.Strip{movementCard(magajaja.Pterodactyl)},
		Answer: sheet.OneOf(i.Language, ends),
	}
}

func (i printedIsland) whichCard() sheet.Question {
	from := i.eggSpaces()[len(i.Eggs)-1]
	path := i.Island.Paths(from)[0]
	return sheet.Question{
		Ask: i.Say("sheet.island.which_cards", spaceArg("From", from), spaceArg("To", path.To)), Picture: guide.Strip{i.eggOn(from)},
		Answer: i.Say("sheet.island.those_cards", words.Thing("Card", cardNoun(path.Terrain.Card())), words.Thing("Terrain", terrainNoun(path.Terrain))),
	}
}

// whichTokens asks about the colour that the most tasks want.
func (i printedIsland) whichTokens() sheet.Question {
	glow := magajaja.Red
	var most []string
	for _, colour := range magajaja.Colours() {
		var lands []string
		for _, land := range magajaja.Homelands() {
			if i.Tasks.Of(land).Top.Wants(colour) {
				lands = append(lands, i.Name(landNoun(land)))
			}
		}
		if len(lands) > len(most) {
			glow, most = colour, lands
		}
	}
	return sheet.Question{
		Ask:     i.Say("sheet.island.which_tokens", colourArg(glow)),
		Picture: guide.Strip{eggLook(glow)}, Answer: sheet.AllOf(i.Language, most),
	}
}

func (i printedIsland) eggsNeeded() sheet.Question {
	seat := i.Focus()
	return sheet.Question{
		Ask:     i.Say("sheet.island.eggs_needed", i.Side("Side", seat)),
		Picture: guide.Strip{widgets.Picture{Name: "egg-legendary"}}, Answer: strconv.Itoa(i.Rules.Goal - i.Scores[seat]),
	}
}
