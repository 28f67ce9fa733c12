// Package roster owns the two tables of games: each game's setup, which record
// fills, and its computer player, which bot fills. Games are added from init
// functions, as the tables have no lock.
package roster

import (
	"context"
	"fmt"
	"slices"
	"time"

	"dinotable/game"
)

// Setups holds the games that files can name.
var Setups SetupList

// SetupList has, for each game, the function that returns its default rules.
type SetupList []func() game.Setup

// Add lists a game under its Kind. Its setup must point to a struct whose
// Rules and Start are structs with toml tags.
func (l *SetupList) Add(defaults func() game.Setup) { *l = append(*l, defaults) }

// Kinds lists the games in the order in which they were added.
func (l SetupList) Kinds() (kinds []game.Kind) {
	for _, defaults := range l {
		kinds = append(kinds, defaults().Kind())
	}
	return kinds
}

// New returns a game's default rules, with everything left to be dealt.
func (l SetupList) New(kind game.Kind) (game.Setup, error) {
	if i := slices.Index(l.Kinds(), kind); i >= 0 {
		return l[i](), nil
	}
	return nil, fmt.Errorf("the game %.40q is not known", kind)
}

// Kind is a game.Kind that a file or a flag may spell as any game in Setups.
type Kind game.Kind

// UnmarshalText reads a game's name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error {
	return game.ParseWord((*game.Kind)(k), text, Setups.Kinds()...)
}

// Level is a bot.Level that takes thought; the random one needs no player.
type Level string

// The named levels, weakest first. Any other is the number of a rung.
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
	Kind   game.Kind
	Ladder Ladder // nil for one that has only the named levels
	Plays  func(game.View) bool
	Choose func(context.Context, Decision[game.View], Level) game.Action
	Hint   func(context.Context, Decision[game.View]) (game.Action, Reason)
	// AcceptsDraw is nil in a game where none can be offered.
	AcceptsDraw func(context.Context, game.Knowledge) bool
	// Judge is nil for a game whose reviews mark no moments.
	Judge *Judge
}

func typed[V game.View](d Decision[game.View]) Decision[V] {
	view, _ := d.View.(V)
	return Decision[V]{view, d.Events, d.Chance, d.Budget}
}

// NewPlayer makes the player of the game whose view is a V.
func NewPlayer[V game.View](
	choose func(context.Context, Decision[V], Level) game.Action,
	hint func(context.Context, Decision[V]) (game.Action, Reason),
) Player {
	return Player{
		Plays: func(view game.View) bool { _, plays := view.(V); return plays },
		Choose: func(ctx context.Context, d Decision[game.View], level Level) game.Action {
			return choose(ctx, typed[V](d), level)
		},
		Hint: func(ctx context.Context, d Decision[game.View]) (game.Action, Reason) { return hint(ctx, typed[V](d)) },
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
