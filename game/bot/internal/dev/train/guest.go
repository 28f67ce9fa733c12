package train

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/classic"
)

// visit is an outside program's part in one game. It plays the setup that it is given, so that its own are never learned.
type visit struct {
	seat  arena.Seat
	fault error
}

func (v *visit) begin(guest arena.Player, in arena.Invitation) (leave func()) {
	ctx, leave := context.WithCancel(context.Background())
	if v.seat, v.fault = guest(ctx, in); v.fault == nil && v.seat.Camp != *in.Camp {
		v.fault = errors.New("it did not take the setup in ARENA_SETUP")
	}
	return leave
}

// choose ends the game if the program resigns or fails.
func (v *visit) choose(view *classic.View, events []game.Event) int {
	action := classic.Resign
	if v.fault == nil {
		action, v.fault = v.seat.Choose(game.Knowledge{View: *view, Events: events})
	}
	chosen := indexOf(action, view)
	if chosen == none && v.fault == nil && action != classic.Resign {
		v.fault = fmt.Errorf("its move %s is not legal", action)
	}
	return chosen
}

func indexOf(action game.Action, view *classic.View) int {
	move, _ := classic.Grid().ParseMove(string(action))
	return slices.Index(view.Moves, move)
}
