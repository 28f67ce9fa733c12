package classicbot

import (
	"context"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/classic"
)

// The shares of the enemy's strength below which a side is clearly behind, and above which it is ahead.
const behind, ahead = 0.65, 1.1

// stalled is how many turns in a row with no fight show that neither side sees a way on.
const stalled = 60

// strengths prices the soldiers as a person would. The learned prices would make a better guess
// at the result, but an answer to an offer should be one that whoever made it can follow.
var strengths = belief.Odds{
	classic.Spy: 20, classic.Scout: 10, classic.Miner: 20, classic.Sergeant: 15, classic.Lieutenant: 22,
	classic.Captain: 32, classic.Major: 46, classic.Colonel: 66, classic.General: 95, classic.Marshal: 140,
}

// AcceptsDraw says yes when the seat is clearly behind and the game is no longer young, or when the game
// is dead and the seat is not ahead. It goes by which ranks are left, as the other side can count them
// too, and never by where its own stand: offers made turn after turn do not find its Flag.
func AcceptsDraw(ctx context.Context, known game.Knowledge) bool {
	view, ok := known.View.(classic.View)
	if !ok {
		return false
	}
	picture := Picture(ctx, &view, known.Events)
	own, enemy := forceOf(picture, view.Seat), forceOf(picture, view.Seat.Opponent())
	lastSoldiers := max(own.soldiers, enemy.soldiers) < 1.5 // and one cannot corner another
	if len(picture.Quiet) >= stalled || lastSoldiers {
		return own.strength <= ahead*enemy.strength
	}
	young := 4*len(picture.Pieces) > 3*2*len(view.Rules.Army.Pieces()) // three quarters of both armies still stand
	return own.strength < behind*enemy.strength && !young
}

// force is what a side seems to have left.
type force struct {
	soldiers, strength float32
}

func forceOf(picture *belief.Picture, side game.Seat) (sum force) {
	for _, piece := range picture.Pieces {
		for rank, odds := range piece.Odds {
			if piece.Side == side && classic.Rank(rank).Soldier() {
				sum.soldiers += odds
				sum.strength += odds * strengths[rank]
			}
		}
	}
	return sum
}
