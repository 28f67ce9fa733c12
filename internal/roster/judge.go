package roster

import (
	"context"

	"dinotable/game"
)

// Verdict is what a review makes of an action. It is empty for one that is not worth telling of.
type Verdict string

// The verdicts, as the review command prints them.
const (
	Good    Verdict = "good"
	Unlucky Verdict = "unlucky"
	Mistake Verdict = "mistake"
)

// Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict Verdict
	Reason  Reason
	Weight  float64     // how much it matters, among those of its verdict and game
	Better  game.Action // the best that was found, which may be what was played
}

// Judge looks back on one game's actions, each from what its seat knew before it.
type Judge struct {
	// Choice is not told how the action turned out, so nothing hidden can make it a Mistake.
	Choice func(ctx context.Context, d Decision[game.View], played game.Action) Judgement
	// Luck finds a fair chance that was taken and, by the events that the seat was shown, lost.
	Luck func(d Decision[game.View], shown []game.Event) Judgement
}

// Judging adds a judge, for the player's own type of view.
func Judging[V game.View](
	p Player,
	choice func(context.Context, Decision[V], game.Action) Judgement,
	luck func(Decision[V], []game.Event) Judgement,
) Player {
	p.Judge = &Judge{
		Choice: func(ctx context.Context, d Decision[game.View], played game.Action) Judgement {
			return choice(ctx, typed[V](d), played)
		},
		Luck: func(d Decision[game.View], shown []game.Event) Judgement { return luck(typed[V](d), shown) },
	}
	return p
}

// Because gives a judgement its verdict.
func (j Judgement) Because(verdict Verdict, reason Reason, weight float64) Judgement {
	j.Verdict, j.Reason, j.Weight = verdict, reason, weight
	return j
}
