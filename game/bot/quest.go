package bot

import (
	"slices"

	"dinotable/game"
	"dinotable/game/quest"
)

// easyQuest remembers the last two pieces that it turned back.
func easyQuest(view quest.View, chance *game.Chance) game.Action {
	const memory = 2
	if view.Phase == quest.Rearranging {
		return game.Pick(chance, slices.Concat(view.Legal(), slices.Repeat([]game.Action{quest.Done}, len(view.Returned))))
	}
	if view.Phase != quest.Turning {
		return game.Pick(chance, view.Legal())
	}
	remembered := view.Recall(view.Seat.Opponent(), memory)
	at, _ := favourite(chance, view.Exposed, 99, func(at game.Square) int {
		switch {
		case !slices.Contains(remembered, at):
			return 0
		case view.Board.At(at).Species == view.Die:
			return 100
		}
		return -100
	})
	return quest.TurnOver(at)
}
