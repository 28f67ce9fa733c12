package arena

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/match"
)

// ErrCrash is the failure of an outside program that stops or falls silent. Its game has no result.
var ErrCrash = errors.New("the program crashed")

// How the arena ends a game that the rules have not.
const (
	ReasonTooLong game.Reason = "too_long"
	ReasonIllegal game.Reason = "illegal"
	ReasonCrash   game.Reason = "crash"
)

// longest is the UCC referee's limit of 1,000 turns for each side.
const longest = 2000

// Game is one game of a match, as the journal keeps it.
type Game struct {
	Number  int              `json:"number"` // from 0; the first player is Red in the even ones
	Winner  game.Seat        `json:"winner"`
	Reason  game.Reason      `json:"reason"`
	Fault   string           `json:"fault,omitempty"`
	Slowest [2]time.Duration `json:"slowest"` // each side's longest move
	Board   game.Diagram     `json:"board"`
	Actions string           `json:"actions"`
}

// First is the side of the match's first player.
func (g *Game) First() game.Seat { return game.Seat(g.Number % 2) }

// Score is what the first player got.
func (g *Game) Score() float64 {
	return map[game.Seat]float64{g.First(): 1, game.Nobody: 0.5}[g.Winner]
}

// Replay plays the game again under the rules of its match.
func (g *Game) Replay(rules classic.Rules) (*match.Match, error) {
	played, err := match.New(&classic.Setup{Rules: rules, Start: classic.Start{Board: g.Board}}, 0)
	for action := range strings.FieldsSeq(g.Actions) {
		if err == nil {
			err = played.Apply(game.Action(action))
		}
	}
	return played, err
}

// Play plays one game. Both games of a pair give each player the same seed, and so the same setup.
func Play(ctx context.Context, players [2]Player, rules classic.Rules, seed game.Seed, number int) (Game, error) {
	table, leave := context.WithCancel(ctx)
	defer leave()
	g := Game{Number: number, Winner: game.Nobody, Reason: ReasonTooLong}
	var (
		seats [2]Seat
		board classic.Board
	)
	for i, player := range players {
		side := game.Seat((i + number) % 2)
		seat, err := player(table, Invitation{Side: side, Rules: rules, Seed: seed.For(strconv.Itoa(number/2*2 + i))})
		if err == nil && seat.Camp.Army() != rules.Army {
			err = errors.New("its setup is not the army of these rules")
		}
		if err != nil {
			return g, fmt.Errorf("player %d, game %d: %w", i+1, number, err)
		}
		seats[side] = seat
		seat.Camp.Pitch(&board, side)
	}
	g.Board = board.Diagram()
	played, err := g.Replay(rules)
	if err != nil {
		return g, fmt.Errorf("game %d: %w", number, err)
	}
	g.playOut(ctx, played, seats)
	return g, ctx.Err()
}

func (g *Game) playOut(ctx context.Context, played *match.Match, seats [2]Seat) {
	var actions []string
	for g.Fault == "" && !played.Status().Over() && played.Played() < longest && ctx.Err() == nil {
		side := played.Status().Turn
		known, began := played.Knowledge(side), time.Now()
		action, err := seats[side].Choose(known)
		if g.Slowest[side] = max(g.Slowest[side], time.Since(began)); err == nil {
			err = played.Apply(action)
		}
		switch {
		case err == nil:
			actions = append(actions, string(action))
			continue
		case errors.Is(err, ErrCrash):
			g.Reason = ReasonCrash
		default:
			g.Winner, g.Reason = side.Opponent(), ReasonIllegal
		}
		g.Fault = fmt.Sprintf("%s: %s %v", classic.ColourOf(side), action, err)
	}
	if status := played.Status(); status.Over() {
		g.Winner, g.Reason = status.Winner, status.Reason
	}
	g.Actions = strings.Join(actions, " ")
}
