package classicbot

import (
	"context"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/classic"
)

// The chances of winning below which the player is clearly behind, and above which it is ahead.
const behind, ahead = 0.25, 0.6

// stalled is how many turns in a row with no fight show that neither side sees a way on.
const stalled = 60

// AcceptsDraw says yes when the seat is clearly behind and the game is no longer young, or when the game
// is dead and the seat is not ahead. It goes by which ranks are left, as the other side can count them
// too, and never by where its own stand: offers made turn after turn do not find its Flag.
func AcceptsDraw(ctx context.Context, known game.Knowledge) bool {
	view, ok := known.View.(classic.View)
	if !ok {
		return false
	}
	picture := belief.Read(&view, known.Events, func() bool { return ctx.Err() == nil })
	prospects := search.Prospects(picture, view.Seat)
	if len(picture.Quiet) >= stalled || lastSoldiers(picture) {
		return prospects <= ahead
	}
	return prospects < behind && !young(picture, view.Rules.Army)
}

// young reports whether more than three quarters of both armies are still on the board.
func young(picture *belief.Picture, army classic.Army) bool {
	return 4*len(picture.Pieces) > 3*2*len(army.Pieces())
}

// lastSoldiers reports whether each side seems to be down to one, and one cannot corner another.
func lastSoldiers(picture *belief.Picture) bool {
	var soldiers [2]float32
	for _, piece := range picture.Pieces {
		for rank, odds := range piece.Odds {
			if classic.Rank(rank).Soldier() {
				soldiers[piece.Side] += odds
			}
		}
	}
	return max(soldiers[classic.Red], soldiers[classic.Blue]) < 1.5
}
