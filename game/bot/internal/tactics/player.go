package tactics

import (
	"context"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

// Scorer weighs one of the seat's choices, and says why it is good.
type Scorer func(skirmish.Deed) (float32, roster.Reason)

// Lore is what a game adds. It is given a mind to inform, and returns what weighs the choices once that has surveyed.
type Lore[V skirmish.Viewer] func(m *Mind, view *V, events []game.Event) Scorer

// Player makes the computer player of an offshoot. It looks one move ahead, and so needs no budget.
func Player[V skirmish.Viewer](lore Lore[V]) roster.Player {
	player := roster.NewPlayer(
		func(_ context.Context, d roster.Decision[V], level roster.Level) game.Action {
			if temper := tempers[level]; !think.Happens(d.Chance, temper.Strays) {
				action, _ := lore.look(d, temper).choose(d.Chance)
				return action
			}
			return game.Pick(d.Chance, d.View.Legal())
		},
		func(_ context.Context, d roster.Decision[V]) (game.Action, roster.Reason) {
			return lore.look(d, tempers[roster.Hard]).choose(d.Chance)
		})
	player.AcceptsDraw = acceptsDraw
	return roster.Judging(player, lore.judge, lore.luck)
}

// look is a mind that is ready to choose.
type look struct {
	*Mind
	score Scorer
}

func (lore Lore[V]) look(d roster.Decision[V], temper Temper) look {
	m := newMind(new(d.View.Common()), temper)
	score := lore(m, &d.View, d.Events)
	m.survey()
	return look{m, score}
}

func (l look) choose(chance *game.Chance) (game.Action, roster.Reason) {
	const grain = 100 // scores are compared in hundredths
	best, _ := think.Favourite(chance, l.Deeds, int(l.Whim*grain), func(deed skirmish.Deed) int {
		score, _ := l.score(deed)
		return int(score * grain)
	})
	_, why := l.score(best)
	return l.Write(best), why
}

// acceptsDraw goes by the numbers: it agrees once some enemy has twice its pieces, or the game has stalled.
func acceptsDraw(_ context.Context, known game.Knowledge) bool {
	viewer, _ := known.View.(skirmish.Viewer)
	m := newMind(new(viewer.Common()), Temper{})
	for side := range game.Seat(m.Seats) {
		if side != m.Partner(m.Seat) && m.Census(side).Size() >= 2*m.Census(m.Seat).Size() {
			return true
		}
	}
	return m.itch == 1
}
