package magajaja

import (
	"slices"
	"strconv"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

func (room) Tips(m coach.Moment) (tips []coach.Tip) {
	view := viewOf(m.View)
	for _, event := range m.Events {
		switch event := event.(type) {
		case magajaja.Moved:
			tips = append(tips, routeTips(event.Route)...)
		case magajaja.Glowed:
			tips = append(tips, glowTip(event, view))
		}
	}
	if m.Acting == game.Nobody {
		return tips
	}
	return append(tips, turnTips(view)...)
}

func routeTips(route magajaja.Route) []coach.Tip {
	places := []widgets.SpotName{spotOf(route.End()), spotOf(route.From)}
	paths := coach.Tip{Name: "paths", Places: places}
	for _, terrain := range terrains {
		paths.Picture = append(paths.Picture, movementCard(terrain.Card()))
	}
	if !slices.ContainsFunc(route.Steps, func(step magajaja.Step) bool { return step.Card == magajaja.Pterodactyl }) {
		return []coach.Tip{paths}
	}
	return []coach.Tip{paths, {Name: "flier", Picture: guide.Strip{movementCard(magajaja.Pterodactyl), guide.Allowed(guide.Hop)}, Places: places}}
}

func glowTip(glowed magajaja.Glowed, view magajaja.View) coach.Tip {
	places, lit := []widgets.SpotName{spotOf(view.Tokens.Of(glowed.Homeland))}, eggLook(glowed.Colour)
	if glowed.Match {
		return coach.Tip{Name: "match", Picture: guide.Strip{guide.Allowed(lit), guide.Then, legendaryEgg}, Args: []words.Arg{words.Number("Goal", view.Rules.Goal)}, Places: places}
	}
	return coach.Tip{Name: "miss", Picture: guide.Strip{guide.Barred(lit), guide.Then, darkEgg, guide.Picture("ui-eye")}, Places: places}
}

// turnTips is for the person on turn.
func turnTips(view magajaja.View) []coach.Tip {
	switch view.Phase {
	case magajaja.Placing:
		land, _ := view.TokenAt(view.Eggs[view.Carried].Space)
		tip := coach.Tip{Name: "fly", Picture: guide.Strip{darkEgg, guide.Hop, iconSpace(land)}}
		for _, space := range view.Landings() {
			tip.Places = append(tip.Places, spotOf(space))
		}
		return []coach.Tip{tip}
	case magajaja.Drawing:
		return []coach.Tip{{Name: "draw", Picture: guide.Strip{cardBack, cardBack, guide.Then, guide.Picture("ui-family")}, Places: table.SpotsNamed("draw 1", "draw 2")}}
	}
	carry := coach.Tip{Name: "carry", Picture: guide.Strip{darkEgg, guide.Then, tokenLook(magajaja.Forest), eggLook(magajaja.Yellow)}}
	for _, egg := range view.Eggs {
		carry.Places = append(carry.Places, spotOf(egg.Space))
	}
	if len(view.Hands[view.Turn]) < magajaja.HandLimit || view.Turns == 0 { // one rule is enough to start with
		return []coach.Tip{carry}
	}
	full := widgets.Badge{Text: strconv.Itoa(magajaja.HandLimit), Fill: theme.White, Ink: theme.Outline}
	return []coach.Tip{carry, {Name: "full", Picture: guide.Strip{cardBack, full, guide.Then, guide.Allowed(darkEgg)}}}
}
