// Package classicbot owns the computer player of classic Stratego.
package classicbot

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/child"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/bot/internal/think"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

// Temper is a way of playing.
type Temper struct {
	Forgets int     // the percentage of seen soldiers whose ranks slip its mind each turn
	Impulse int     // the percentage of its moves that are made with no thought for the reply
	Whim    int     // how aimless those are
	Warmth  float32 // how readily it plays a move that it likes less; at 0 it searches for the best
}

// Choose returns what a level plays.
func Choose(ctx context.Context, d roster.Decision[classic.View], level roster.Level) game.Action {
	rung := Rungs.Of(level)
	return rung.Temper.Choose(ctx, d, style.Of(rung.Style), mind.Learned)
}

// Choose returns what a temper plays. The weights are asked for only if it thinks.
func (t Temper) Choose(ctx context.Context, d roster.Decision[classic.View], taste style.Taste, weights func() *mind.Weights) game.Action {
	view, chance := &d.View, d.Chance
	if view.Rescuing {
		return rescueStrongest(view)
	}
	if t.Forgets > 0 {
		child.Forget(view, 100-t.Forgets, chance)
	}
	return t.Move(ctx, view, taste, chance, func() (*mind.Mind, search.Effort) { return look(ctx, d, weights()) }).Action()
}

// Move picks one of a view's moves. Unless it acts on impulse, it asks for a mind that has looked at the view.
func (t Temper) Move(ctx context.Context, view *classic.View, taste style.Taste, chance *game.Chance, looked func() (*mind.Mind, search.Effort)) game.Move {
	if think.Happens(chance, t.Impulse) {
		if t.Impulse == 100 { // its style is its impulse
			taste = style.Taste{}
		}
		return child.Impulse(view, t.Whim, taste, chance)
	}
	m, effort := looked()
	if m.Lean(taste, view); t.Warmth > 0 {
		return view.Moves[m.Draw(chance, t.Warmth)]
	}
	return m.Search(ctx, effort, chance).Places()
}

// look pays for the look out of the budget's time, as reading the past grows with the game.
func look(ctx context.Context, d roster.Decision[classic.View], weights *mind.Weights) (*mind.Mind, search.Effort) {
	const plainDepth = 3 // for no budget
	left := think.NewAllowance(ctx, roster.Budget{Time: d.Budget.Time}, think.NoLimit)
	m := &mind.Mind{Weights: weights}
	m.Look(belief.Recall(&d.View, d.Events, left.Take), &d.View)
	effort := search.Effort{Nodes: d.Budget.Nodes}
	switch {
	case d.Budget.Time > 0:
		effort.Time = max(time.Until(left.Deadline), time.Nanosecond) // 0 would lift the limit
		effort.Cores = cmp.Or(d.Budget.Cores, runtime.GOMAXPROCS(0))
	case d.Budget.Nodes == 0:
		effort.Depth = plainDepth
	}
	return m, effort
}

// Picture is what a seat makes of the pieces. If the context ends, it goes by the view alone.
func Picture(ctx context.Context, view *classic.View, events []game.Event) *belief.Picture {
	return mind.Learned().Read(belief.Recall(view, events, think.NewAllowance(ctx, roster.Budget{}, think.NoLimit).Take), view)
}

// rescueStrongest lands the piece as far forward as it can without standing
// beside an enemy.
func rescueStrongest(view *classic.View) game.Action {
	if len(view.Rescuable) == 0 {
		return classic.Pass
	}
	merit := func(at game.Square) int {
		for next := range classic.Grid().Neighbours(at) {
			if view.Board.At(next).BelongsTo(view.Seat.Opponent()) {
				return -1
			}
		}
		return classic.Depth(view.Seat, at)
	}
	return classic.Rescue(view.Rescuable[0], slices.MaxFunc(view.Landings, func(a, b game.Square) int { return merit(a) - merit(b) }))
}
