// Package arena plays classic between two players in pairs of games, keeps every
// game in a journal from which a match resumes, and says when the score is sure.
package arena

import (
	"context"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/internal/habit"
)

// Invitation is all that a player is told before a game.
type Invitation struct {
	Side  game.Seat
	Rules classic.Rules
	Seed  game.Seed
	Camp  *habit.Camp // a setup to play with; nil if the player brings its own
}

// Player takes a seat for one game. The seat is left when the context ends.
type Player func(context.Context, Invitation) (Seat, error)

// Seat is a player in one game.
type Seat struct {
	Camp   habit.Camp
	Choose func(game.Knowledge) (game.Action, error)
}

// Mind is a way of choosing that runs in this program, as bot.Level's Choose does.
type Mind func(context.Context, game.Knowledge, game.Seed, bot.Budget) game.Action

// Inside seats a mind with a budget for each move.
func Inside(mind Mind, budget bot.Budget) Player {
	return func(ctx context.Context, in Invitation) (Seat, error) {
		if in.Camp == nil {
			var board classic.Board
			deal.Classic(&board, in.Side, in.Rules.Army, new(in.Seed.Chance("army")))
			in.Camp = new(habit.CampOf(&board, in.Side))
		}
		return Seat{*in.Camp, func(known game.Knowledge) (game.Action, error) {
			return mind(ctx, known, bot.SeedFor(in.Seed, len(known.Events)), budget), nil
		}}, nil
	}
}

// WithCamps has a player draw each game's setup from some.
func WithCamps(player Player, camps []habit.Camp) Player {
	return func(ctx context.Context, in Invitation) (Seat, error) {
		in.Camp = new(corpus.Draw(camps, new(in.Seed.Chance("camp"))))
		return player(ctx, in)
	}
}
