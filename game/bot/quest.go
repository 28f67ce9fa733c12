package bot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

// The reasons for a hint in Quest.
const (
	ReasonRoll       Reason = "roll"        // there is nothing to do but roll
	ReasonSeenMatch  Reason = "seen_match"  // the piece has been seen, and matches the die
	ReasonUnseen     Reason = "unseen"      // the piece has not been seen, so it may match
	ReasonNoMatch    Reason = "no_match"    // nothing in reach can match
	ReasonRearranged Reason = "rearranged"  // the returned pieces may stay as they are
	ReasonSwapToHide Reason = "swap_hidden" // a swap spoils what the opponent remembers
)

func (l Level) chooseQuest(ctx context.Context, view quest.View, events []game.Event, chance *game.Chance, budget Budget) game.Action {
	switch {
	case view.Phase == quest.Rearranging:
		return game.Pick(chance, slices.Concat(view.Legal(), slices.Repeat([]game.Action{quest.Done}, len(view.Returned))))
	case view.Phase != quest.Turning:
		return game.Pick(chance, view.Legal())
	case l == Hard:
		return quest.TurnOver(planDig(view, events, chance, newAllowance(ctx, budget, digGlance)))
	}
	remembered, eagerness := view.Recall(view.Seat.Opponent(), 2), 0
	switch l {
	case Hatchling:
		remembered = view.Recall(view.Seat.Opponent(), 1)
	case Medium:
		remembered, eagerness = lastTurnedBack(view, events, 5), 60
	}
	at, _ := favourite(chance, view.Exposed, 99, func(at game.Square) int {
		score := -eagerness * rowsToGo(view.Seat, at)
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
func lastTurnedBack(view quest.View, events []game.Event, n int) []game.Square {
	squares := slices.Clone(view.Recall(view.Seat.Opponent(), n))
	for i := len(events) - 1; i >= 0 && len(squares) < n; i-- {
		turned, ok := events[i].(quest.Turned)
		if ok && turned.By == view.Seat && view.Board.At(turned.At).Seen && !slices.Contains(squares, turned.At) {
			squares = append(squares, turned.At)
		}
	}
	return squares
}

func adviseQuest(ctx context.Context, view quest.View, events []game.Event, chance *game.Chance, budget Budget) Advice {
	if view.Phase == quest.Turning {
		at := planDig(view, events, chance, newAllowance(ctx, budget, digGlance))
		advice := Advice{quest.TurnOver(at), ReasonNoMatch}
		if species := view.Board.At(at).Species; species == view.Die {
			advice.Reason = ReasonSeenMatch
		} else if species == junior.Unknown {
			advice.Reason = ReasonUnseen
		}
		return advice
	}
	action := Hard.chooseQuest(ctx, view, events, chance, budget)
	switch {
	case view.Phase == quest.Rolling:
		return Advice{action, ReasonRoll}
	case view.Phase == quest.Picking:
		return Advice{action, ReasonPickEgg}
	case action == quest.Done:
		return Advice{action, ReasonRearranged}
	}
	return Advice{action, ReasonSwapToHide}
}
