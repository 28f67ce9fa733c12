// Package questbot owns the computer player of Quest.
package questbot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/internal/roster"
)

// Choose returns what a level plays.
func Choose(ctx context.Context, d roster.Decision[quest.View], level roster.Level) game.Action {
	view, chance := &d.View, d.Chance
	switch {
	case view.Phase == quest.Rearranging:
		return game.Pick(chance, slices.Concat(view.Legal(), slices.Repeat([]game.Action{quest.Done}, len(view.Returned))))
	case view.Phase != quest.Turning:
		return game.Pick(chance, view.Legal())
	case level == roster.Hard:
		return quest.TurnOver(planDig(ctx, d))
	}
	remembered, eagerness := view.Recall(view.Seat.Opponent(), 2), 0
	switch level {
	case roster.Hatchling:
		remembered = view.Recall(view.Seat.Opponent(), 1)
	case roster.Medium:
		remembered, eagerness = lastTurnedBack(view, d.Events, 5), 60
	}
	at, _ := think.Favourite(chance, view.Exposed, 99, func(at game.Square) int {
		score := -eagerness * think.RowsToGo(view.Seat, at)
		switch {
		case !slices.Contains(remembered, at):
			return score
		case view.Board.At(at).Species == view.Die:
			return score + 100
		}
		return score - 1000
	})
	return quest.TurnOver(at)
}

// lastTurnedBack lists the opponent's pieces that the seat saw last, n at most.
func lastTurnedBack(view *quest.View, events []game.Event, n int) []game.Square {
	squares := slices.Clone(view.Recall(view.Seat.Opponent(), n))
	for i := len(events) - 1; i >= 0 && len(squares) < n; i-- {
		turned, ok := events[i].(quest.Turned)
		if ok && turned.By == view.Seat && view.Board.At(turned.At).Seen && !slices.Contains(squares, turned.At) {
			squares = append(squares, turned.At)
		}
	}
	return squares
}

// Hint says what Hard would do, and why.
func Hint(ctx context.Context, d roster.Decision[quest.View]) (game.Action, roster.Reason) {
	view := &d.View
	if view.Phase == quest.Turning {
		at := planDig(ctx, d)
		switch view.Board.At(at).Species {
		case view.Die:
			return quest.TurnOver(at), "seen_match"
		case junior.Unknown:
			return quest.TurnOver(at), "unseen"
		}
		return quest.TurnOver(at), "no_match"
	}
	action := Choose(ctx, d, roster.Hard)
	switch {
	case view.Phase == quest.Rolling:
		return action, "roll"
	case view.Phase == quest.Picking:
		return action, "pick_egg"
	case action == quest.Done:
		return action, "rearranged"
	}
	return action, "swap_hidden"
}
