package magajajabot

import (
	"context"
	"slices"
	"strconv"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/magajaja"
	"dinotable/internal/roster"
)

// Judge finds an egg that was sure to win and was left, or sure not to and was taken.
func Judge(ctx context.Context, d roster.Decision[magajaja.View], played game.Action) (j roster.Judgement) {
	view := &d.View
	if j.Better = played; view.Phase != magajaja.Moving {
		return j
	}
	best, reason := Hint(ctx, d)
	odds, glows := oddsOf(view, played)
	bestOdds, _ := oddsOf(view, best)
	stakes := float64(view.Scores[view.Seat] + 1)
	if odds == certain && view.Rules.Eggs != magajaja.EggsShown {
		return j.Because(roster.Good, "remembered_egg", stakes)
	}
	switch j.Better = best; {
	case glows && odds == 0 && bestOdds > 0:
		return j.Because(roster.Mistake, "wrong_colour", think.Flagrant*float64(bestOdds)/certain+stakes)
	case reason == "sure_glow" && odds < certain:
		return j.Because(roster.Mistake, "missed_glow", think.Flagrant*float64(certain-odds)/certain+stakes)
	}
	return j
}

// oddsOf is the chance that an action wins a Legendary Egg, and whether it ends on a token with a task.
func oddsOf(view *magajaja.View, action game.Action) (odds int, glows bool) {
	parts := action.Words()
	from, err := strconv.Atoi(parts[0])
	if err != nil { // a draw
		return 0, false
	}
	to, _ := strconv.Atoi(parts[len(parts)-1]) // the referee has read it
	land, onToken := view.TokenAt(magajaja.Space(to))
	if !onToken || view.Tasks.Of(land).Left == 0 {
		return 0, false
	}
	egg, _ := view.EggAt(magajaja.Space(from))
	return matchOdds(view, egg, land), true
}

// Luck finds an egg that had at least an even chance, and glowed another colour.
func Luck(d roster.Decision[magajaja.View], shown []game.Event) (j roster.Judgement) {
	view := &d.View
	at := slices.IndexFunc(shown, func(event game.Event) bool { _, is := event.(magajaja.Glowed); return is })
	if at < 0 {
		return j
	}
	glowed, _ := shown[at].(magajaja.Glowed)
	if odds := matchOdds(view, glowed.Egg, glowed.Homeland); !glowed.Match && odds >= certain/2 {
		return j.Because(roster.Unlucky, "other_colour", float64(odds*(view.Scores[view.Seat]+1)))
	}
	return j
}
