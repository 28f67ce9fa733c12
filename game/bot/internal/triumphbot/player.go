// Package triumphbot owns the computer player of Triumph.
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

// temper is how a rung plays.
type temper struct {
	thinks  int // the percentage of its moves for which it looks ahead
	recalls int // the percentage of seen pieces that it has in mind for any other
	charger
}

var sensible = charger{whim: 10, forward: 16, herding: -1, fondness: -1, guard: 30}

// rungs is Triumph's ladder.
var rungs = think.Rungs[temper]{
	{Rating: 400, Style: roster.Playful, Named: roster.Hatchling, Temper: temper{0, 0, charger{whim: 36, forward: 8, herding: 4, fondness: 10}}},
	{Rating: 535, Style: roster.Bold, Named: roster.Easy, Temper: temper{0, 50, charger{whim: 30, forward: 16, herding: 1, fondness: 2, guard: 30}}},
	{Rating: 660, Style: roster.Steady, Named: roster.Medium, Temper: temper{0, 90, sensible}},
	{Rating: 725, Style: roster.Careful, Temper: temper{62, 100, sensible}},
	{Rating: 795, Style: roster.Champion, Named: roster.Hard, Temper: temper{thinks: 100}},
}

// Ladder names the game, and lists its rungs.
func Ladder() (game.Kind, roster.Ladder) { return game.Triumph, rungs.Ladder() }

// Choose returns what a level plays.
func Choose(ctx context.Context, d roster.Decision[triumph.View], level roster.Level) game.Action {
	view, chance, temper := &d.View, d.Chance, rungs.Of(level).Temper
	switch {
	case len(view.Pickers) > 0:
		// The weakest is missed least, should it find the meteorite.
		picker, _ := think.Favourite(chance, view.Pickers, 0, func(at game.Square) int { return -int(view.Board.At(at).Species) })
		return triumph.Pick(picker, game.Pick(chance, view.Eggs[view.Seat.Opponent()].Remaining()))
	case think.Happens(chance, temper.thinks):
		return bestMove(ctx, d).Action()
	}
	forgetSpecies(view, temper.recalls, chance)
	return charge(view, temper.charger, chance).Action()
}

// forgetSpecies keeps each opposing piece that has been seen in mind with a chance in percent.
func forgetSpecies(view *triumph.View, recall int, chance *game.Chance) {
	for at := range junior.Grid().Squares() {
		if view.Board.At(at).BelongsTo(view.Seat.Opponent()) && chance.Below(100) >= recall {
			view.Board[at.Row][at.Col].Species = junior.Unknown
		}
	}
}

// charger is a low level's temper, in points.
type charger struct {
	whim     int
	forward  int // for a step toward the eggs
	herding  int // for each row still to go: a small child leaves no dinosaur behind
	fondness int // for each size smaller: and she sends out the little ones
	guard    int // for turning on a dinosaur that nears its own eggs
}

// charge runs for the eggs, and fights what it thinks it can beat. It
// looks no move ahead.
func charge(view *triumph.View, temper charger, chance *game.Chance) game.Move {
	move, _ := think.Favourite(chance, view.Moves, temper.whim, func(move game.Move) int {
		attacker, defender := view.Board.At(move.From).Species, view.Board.At(move.To).Species
		score := -temper.fondness * int(attacker)
		if ahead := think.RowsToGo(view.Seat, move.To); ahead < think.RowsToGo(view.Seat, move.From) {
			score += temper.forward + temper.herding*ahead
		} else if move.From.Row != move.To.Row {
			score -= 8
		}
		if defender == junior.None {
			return score
		}
		if think.RowsToGo(view.Seat.Opponent(), move.To) <= 1 {
			score += temper.guard
		}
		if defender == junior.Unknown {
			return score + 3*int(attacker) - 6
		}
		return score + map[game.Outcome]int{game.AttackerWins: 30, game.DefenderWins: -60}[view.Rules.Fight(attacker, defender)]
	})
	return move
}

// Hint says what Hard would do, and why.
func Hint(ctx context.Context, d roster.Decision[triumph.View]) (game.Action, roster.Reason) {
	if len(d.View.Pickers) > 0 {
		return Choose(ctx, d, roster.Hard), "pick_egg"
	}
	move := bestMove(ctx, d)
	return move.Action(), explain(&d.View, move)
}

func explain(view *triumph.View, move game.Move) roster.Reason {
	enemy, mover, target := view.Seat.Opponent(), view.Board.At(move.From), view.Board.At(move.To)
	enemies := slices.DeleteFunc(slices.Collect(junior.Grid().Squares()), func(at game.Square) bool { return !view.Board.At(at).BelongsTo(enemy) })
	threatens := func(at game.Square) bool {
		species := view.Board.At(at).Species
		return at.Distance(move.From) == 1 && species < junior.Rock && view.Rules.Fight(species, mover.Species) == game.AttackerWins
	}
	intrudes := func(at game.Square) bool {
		return think.RowsToGo(enemy, at) <= 2 && at.Distance(move.To) <= 2 && at.Distance(move.To) < at.Distance(move.From)
	}
	switch {
	case target.Seen && view.Rules.Fight(mover.Species, target.Species) == game.AttackerWins:
		return "beats_seen"
	case slices.ContainsFunc(enemies, intrudes):
		return "guard_eggs"
	case !target.Empty():
		return "worth_risk"
	case slices.ContainsFunc(enemies, threatens):
		return "step_away"
	case think.RowsToGo(view.Seat, move.To) < think.RowsToGo(view.Seat, move.From):
		return "to_eggs"
	}
	return "regroup"
}
