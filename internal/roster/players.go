package roster

import (
	"context"
	"time"

	"dinotable/game"
)

// Level is a bot.Level that takes thought; the random one needs no player.
type Level string

// The levels, weakest first.
const (
	Hatchling Level = "hatchling"
	Easy      Level = "easy"
	Medium    Level = "medium"
	Hard      Level = "hard"
)

// Reason says why an action is advised.
type Reason string

// Budget is a bot.Budget.
type Budget struct {
	Nodes int
	Time  time.Duration
	Cores int
}

// Decision is all that a player is handed to choose one action.
type Decision[V game.View] struct {
	View   V
	Events []game.Event
	Chance *game.Chance
	Budget Budget
}

// Player is one game's computer player. Choose and Hint take only a view that it Plays.
type Player struct {
	Plays  func(game.View) bool
	Choose func(context.Context, Decision[game.View], Level) game.Action
	Hint   func(context.Context, Decision[game.View]) (game.Action, Reason)
}

// NewPlayer makes the player of the game whose view is a V.
func NewPlayer[V game.View](
	choose func(context.Context, Decision[V], Level) game.Action,
	hint func(context.Context, Decision[V]) (game.Action, Reason),
) Player {
	typed := func(d Decision[game.View]) Decision[V] {
		view, _ := d.View.(V)
		return Decision[V]{view, d.Events, d.Chance, d.Budget}
	}
	return Player{
		Plays: func(view game.View) bool { _, plays := view.(V); return plays },
		Choose: func(ctx context.Context, d Decision[game.View], level Level) game.Action {
			return choose(ctx, typed(d), level)
		},
		Hint: func(ctx context.Context, d Decision[game.View]) (game.Action, Reason) { return hint(ctx, typed(d)) },
	}
}

// Players holds the games that the computer can play.
var Players PlayerList

// PlayerList has a player for each game.
type PlayerList []Player

// Add lists a game's player.
func (l *PlayerList) Add(player Player) { *l = append(*l, player) }

// For finds the player of a view's game.
func (l PlayerList) For(view game.View) (_ Player, found bool) {
	for _, player := range l {
		if player.Plays(view) {
			return player, true
		}
	}
	return Player{}, false
}
