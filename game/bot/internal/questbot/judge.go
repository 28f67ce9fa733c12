package questbot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/internal/roster"
)

// Judge finds what was remembered, or forgotten. The nearer to the eggs, the more it matters.
func Judge(ctx context.Context, d roster.Decision[quest.View], played game.Action) (j roster.Judgement) {
	view := &d.View
	at, err := junior.Grid().ParseSquare(string(played))
	if j.Better = played; view.Phase != quest.Turning || err != nil {
		return j
	}
	depth := func(at game.Square) float64 { return float64(junior.Cols - think.RowsToGo(view.Seat, at)) }
	matches := slices.DeleteFunc(slices.Clone(view.Exposed), func(at game.Square) bool { return view.Board.At(at).Species != view.Die })
	species := view.Board.At(at).Species
	if len(matches) > 0 {
		deepest := slices.MaxFunc(matches, func(a, b game.Square) int { return int(depth(a) - depth(b)) })
		switch j.Better = quest.TurnOver(deepest); {
		case species == view.Die && depth(at) == depth(deepest):
			j.Better = played
			return j.Because(roster.Good, "remembered_match", depth(at))
		case species != view.Die && species != junior.Unknown:
			return j.Because(roster.Mistake, "missed_match", think.Flagrant+depth(deepest))
		case think.RowsToGo(view.Seat, deepest) == 0:
			return j.Because(roster.Mistake, "missed_match", think.Flagrant)
		case species == junior.Unknown && depth(deepest) >= depth(at) && planDig(ctx, d) == deepest:
			return j.Because(roster.Mistake, "missed_match", junior.Cols+depth(deepest))
		}
		return j
	}
	if species != junior.Unknown && slices.ContainsFunc(view.Exposed, func(at game.Square) bool { return view.Board.At(at).Species == junior.Unknown }) {
		best := planDig(ctx, d)
		j.Better = quest.TurnOver(best)
		return j.Because(roster.Mistake, "seen_before", depth(best))
	}
	return j
}

// Luck finds the meteorite. That a new piece does not match is no more than usual.
func Luck(_ roster.Decision[quest.View], shown []game.Event) roster.Judgement {
	return think.EggLuck(shown)
}
