package triumphbot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/internal/roster"
)

const (
	mistakeLoss = 45      // in the search's points: about a Stegosaurus
	leastLoss   = 1.0 / 3 // of that, since whoever takes a dinosaur gives up some of the race for it
)

// Judge calls a move a mistake if the search finds it much worse than another, and the board shows why.
func Judge(ctx context.Context, d roster.Decision[triumph.View], played game.Action) (j roster.Judgement) {
	view := &d.View
	move, err := junior.Grid().ParseMove(string(played))
	if j.Better = played; err != nil || len(view.Legal()) == 1 {
		return j
	}
	if len(view.Pickers) > 0 {
		if j.Better = Choose(ctx, d, roster.Hard); len(view.Eggs[view.Seat.Opponent()].Remaining()) == 1 {
			return j.Because(roster.Mistake, "missed_egg", 3*think.Flagrant)
		}
	}
	scores, pick := weighMoves(ctx, d)
	best := slices.MaxFunc(view.Moves, func(a, b game.Move) int { return scores[a] - scores[b] })
	if len(view.Pickers) > 0 && pick-scores[move] >= mistakeLoss && pick >= scores[best] {
		return j.Because(roster.Mistake, "missed_egg", think.Flagrant+float64(pick-scores[move])/mistakeLoss)
	}
	if doomed(view, move) { // even where the game is lost anyway, another move keeps the dinosaur
		safe := slices.DeleteFunc(slices.Clone(view.Moves), func(other game.Move) bool { return doomed(view, other) })
		if len(safe) > 0 {
			best = slices.MaxFunc(safe, func(a, b game.Move) int { return scores[a] - scores[b] })
		}
	}
	loss := float64(scores[best]-scores[move]) / mistakeLoss
	thrownAway := think.Flagrant + float64(view.Board.At(move.From).Species) + min(1, loss)
	switch j.Better = best.Action(); {
	case doomed(view, move) && !doomed(view, best) && loss >= 0 && view.Board.At(move.To).Species == junior.Rock:
		return j.Because(roster.Mistake, "known_rock", thrownAway)
	case doomed(view, move) && !doomed(view, best) && loss >= 0:
		return j.Because(roster.Mistake, "known_stronger", thrownAway)
	case loss >= leastLoss:
		if fault := faultOf(view, move, best); fault != "" {
			return j.Because(roster.Mistake, fault, loss)
		}
	case sureWin(view, move):
		j.Better = played
		return j.Because(roster.Good, "remembered_weaker", float64(view.Board.At(move.To).Species%junior.Rock))
	}
	return j
}

// outcomeOf is 0 unless a move attacks a piece that has been seen.
func outcomeOf(view *triumph.View, move game.Move) game.Outcome {
	target := view.Board.At(move.To)
	if target.Empty() || target.Species == junior.Unknown {
		return 0
	}
	return view.Rules.Fight(view.Board.At(move.From).Species, target.Species)
}

func doomed(view *triumph.View, move game.Move) bool {
	return outcomeOf(view, move) == game.DefenderWins
}

func sureWin(view *triumph.View, move game.Move) bool {
	return outcomeOf(view, move) == game.AttackerWins
}

// faultOf names what the better move sees to. It is empty where that takes more than the pieces that have been seen.
func faultOf(view *triumph.View, played, better game.Move) roster.Reason {
	target := view.Board.At(better.To)
	switch {
	case view.Board.At(played.To).Species == junior.Unknown && think.RowsToGo(view.Seat.Opponent(), better.To) > 0: // a gamble
		return ""
	case !target.Empty() && think.RowsToGo(view.Seat.Opponent(), better.To) <= 1:
		return "unguarded_eggs"
	case sureWin(view, better):
		return "missed_win"
	case hunted(view, played.From, played.To):
		return "walked_into"
	case played.From != better.From && hunted(view, better.From, better.From) && !hunted(view, better.From, better.To):
		return "left_in_danger"
	case think.RowsToGo(view.Seat, better.To) == 0 && think.RowsToGo(view.Seat, better.From) > 0 && target.Empty():
		return "missed_far_row"
	}
	return ""
}

// hunted reports whether the piece on one square would, on another, be beside a seen enemy that beats it.
func hunted(view *triumph.View, piece, at game.Square) bool {
	for beside := range junior.Grid().Neighbours(at) {
		enemy := view.Board.At(beside)
		if enemy.BelongsTo(view.Seat.Opponent()) && enemy.Species < junior.Rock && view.Rules.Fight(enemy.Species, view.Board.At(piece).Species) == game.AttackerWins {
			return true
		}
	}
	return false
}

// Luck finds the meteorite, and a battle that was lost though most of the unseen pieces would not have won it.
func Luck(d roster.Decision[triumph.View], shown []game.Event) (j roster.Judgement) {
	view := &d.View
	fought, is := shown[0].(triumph.Fought)
	if !is {
		return think.EggLuck(shown)
	}
	target := view.Board.At(fought.To)
	if fought.Outcome != game.DefenderWins || target.Species != junior.Unknown {
		return j
	}
	unseen := slices.DeleteFunc(think.UnseenSpecies(&view.Board, target.Side, view.Rules.Pieces, view.Lost[target.Side]), func(s junior.Species) bool { return target.Moved && s == junior.Rock })
	all := len(unseen)
	harmless := len(slices.DeleteFunc(unseen, func(s junior.Species) bool { return view.Rules.Fight(fought.Attacker, s) == game.DefenderWins }))
	if 2*harmless < all {
		return j
	}
	return j.Because(roster.Unlucky, "hidden_stronger", think.Flagrant*float64(harmless)/float64(all)*float64(fought.Attacker)/float64(junior.Stegosaurus))
}
