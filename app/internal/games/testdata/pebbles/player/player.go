// Package player owns the computer player of Pebbles.
package player

import (
	"context"
	"slices"

	"dinotable/app/internal/games/testdata/pebbles/rules"
	"dinotable/game"
	"dinotable/internal/roster"
)

// Choose plays as Hint advises, at every level.
func Choose(ctx context.Context, d roster.Decision[rules.View], _ roster.Level) game.Action {
	action, _ := Hint(ctx, d)
	return action
}

// Hint takes the whole heap if it can, and otherwise any number.
func Hint(_ context.Context, d roster.Decision[rules.View]) (game.Action, roster.Reason) {
	if all := rules.Take(d.View.Left); slices.Contains(d.View.Legal(), all) {
		return all, "take_all"
	}
	return game.Pick(d.Chance, d.View.Legal()), "take_some"
}
